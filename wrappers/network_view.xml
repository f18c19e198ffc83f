<tool id="geneloom_network_view" name="geneloom network view" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>draws any network, as a picture, for Cytoscape and in an interactive page</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <edam_topics>
        <edam_topic>topic_0602</edam_topic>
    </edam_topics>
    <edam_operations>
        <edam_operation>operation_3925</edam_operation>
    </edam_operations>
    <expand macro="requirements"/>
    <expand macro="command" line="@NETWORK_VIEW_COMMAND@"/>
    <inputs>
        <expand macro="network_view_inputs"/>
    </inputs>
    <outputs>
        <expand macro="network_outputs"/>
    </outputs>
    <tests>
        <!-- An edge table and a node table: the attributes arrive, and a gene outside the network is named in a warning. -->
        <test expect_num_outputs="6">
            <param name="network" value="network/pathway.tsv" ftype="tabular"/>
            <param name="nodes_table" value="network/changes.csv" ftype="csv"/>
            <output name="cx2" ftype="json">
                <assert_contents>
                    <has_text_matching expression="&quot;change&quot;: ?-1\.25"/>
                    <has_text text="visualProperties"/>
                </assert_contents>
            </output>
            <output name="edges" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="10"/>
                    <has_line_matching expression="G1\tG2\t0\.9\t.*early.*"/>
                </assert_contents>
            </output>
            <output name="nodes" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="10"/>
                    <has_line_matching expression="G2\tG2\t.*-1\.25.*"/>
                </assert_contents>
            </output>
            <output name="picture" ftype="png">
                <assert_contents>
                    <has_image_width min="400"/>
                </assert_contents>
            </output>
            <output name="report" ftype="html">
                <assert_contents>
                    <has_text text="9 nodes and 9 edges"/>
                    <has_text text="The Cytoscape Consortium"/>
                </assert_contents>
            </output>
            <assert_stderr>
                <has_line_matching expression="Warning: .*ABSENT.*"/>
            </assert_stderr>
        </test>
        <!-- A column that the table lacks: one message, which names the dataset. -->
        <test expect_failure="true" expect_exit_code="1">
            <param name="network" value="network/pathway.tsv" ftype="tabular"/>
            <section name="columns">
                <param name="network_columns" value="weight=score"/>
            </section>
            <assert_stderr>
                <has_line_matching expression="Error: .*pathway\.tsv.*score.*"/>
                <has_n_lines max="2"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Use this tool to look at a network from any source. It lays the network out and draws it in one
style as a picture, as a file for Cytoscape and in a page where you can search, filter and click.
Of a large network, the 2,000 nodes with the strongest edges are drawn; the tables hold everything.

**Inputs**

@NETWORK_INPUT_HELP@

@NODES_HELP@

@TABLES_HELP@

**Outputs**

@NETWORK_HELP@
    ]]></help>
    <citations>
        <expand macro="cytoscape_js_citation"/>
    </citations>
</tool>

<tool id="geneloom_network_extract" name="geneloom network extract" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>cuts out the strongest edges, a neighbourhood or a condition</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <edam_topics>
        <edam_topic>topic_0602</edam_topic>
    </edam_topics>
    <edam_operations>
        <edam_operation>operation_3927</edam_operation>
    </edam_operations>
    <expand macro="requirements"/>
    <expand macro="command" line="@NETWORK_EXTRACT_COMMAND@"/>
    <inputs>
        <expand macro="network_extract_inputs"/>
    </inputs>
    <outputs>
        <expand macro="network_outputs"/>
    </outputs>
    <tests>
        <!-- A result's zip: two steps from G1 along the strong early edges, with the nodes' attributes. -->
        <test expect_num_outputs="6">
            <param name="network" value="network/pathway.zip" ftype="zip"/>
            <param name="condition" value="early"/>
            <param name="threshold" value="0.5"/>
            <param name="genes" value="G1"/>
            <param name="radius" value="2"/>
            <output name="edges">
                <assert_contents>
                    <has_n_lines n="3"/>
                    <has_line_matching expression="G1\tG2\t0\.9\t.*"/>
                    <has_line_matching expression="G2\tG3\t0\.8\t.*"/>
                </assert_contents>
            </output>
            <output name="nodes">
                <assert_contents>
                    <has_n_lines n="4"/>
                    <has_line_matching expression="G1\tG1\t.*2\.5.*"/>
                </assert_contents>
            </output>
        </test>
        <!-- A CX2 file's two weakest edges. -->
        <test expect_num_outputs="6">
            <param name="network" value="network/pathway.cx2" ftype="json"/>
            <param name="top" value="2"/>
            <param name="ascending" value="true"/>
            <output name="edges">
                <assert_contents>
                    <has_n_lines n="3"/>
                    <has_line_matching expression="G1\tG3\t0\.2\t.*"/>
                    <has_line_matching expression="G8\t&lt;img .*\t0\.1\t.*"/>
                </assert_contents>
            </output>
        </test>
        <!-- An unknown gene, typed with shell characters, comes back unchanged in the one message. -->
        <test expect_failure="true" expect_exit_code="1">
            <param name="network" value="network/pathway.tsv" ftype="tabular"/>
            <param name="genes" value="`NF-κB` $HOME"/>
            <assert_stderr>
                <has_line_matching expression="Error: .*`NF-κB` \$HOME.*"/>
                <has_n_lines max="2"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Use this tool when a network is too large to read, or when only a part of it matters. The options
combine, in this order:

1. **Conditions** keeps the edges of those conditions.
2. **Threshold** keeps the edges that are at least that strong.
3. **Genes** keeps the nodes within **Radius** of them, and all remaining edges among those.
4. **Strongest edges** keeps that many, and any tied with the last.

Strength is the weight, unless you name another column, such as ``flow``. The report counts the
edges left after each option. If none are left, it names the option that removed the last.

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

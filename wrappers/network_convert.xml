<tool id="geneloom_network_convert" name="geneloom network convert" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>writes a network in another format, with its attributes</description>
    <macros>
        <import>macros.xml</import>
        <xml name="converted" tokens="name,to,format,file,label">
            <data name="@NAME@" format="@FORMAT@" from_work_dir="result/@FILE@" label="${tool.name} on ${on_string}: @LABEL@">
                <filter>to == '@TO@'</filter>
            </data>
        </xml>
    </macros>
    <edam_topics>
        <edam_topic>topic_0602</edam_topic>
    </edam_topics>
    <edam_operations>
        <edam_operation>operation_0335</edam_operation>
    </edam_operations>
    <expand macro="requirements"/>
    <expand macro="command" line="@NETWORK_CONVERT_COMMAND@"/>
    <inputs>
        <expand macro="network_convert_inputs"/>
    </inputs>
    <outputs>
        <expand macro="outputs">
            <expand macro="converted" name="cx2" to="cx2" format="json" file="converted.cx2" label="CX2"/>
            <expand macro="converted" name="cyjs" to="cyjs" format="cytoscapejson" file="converted.cyjs" label="Cytoscape JSON"/>
            <expand macro="converted" name="sif" to="sif" format="sif" file="converted.sif" label="SIF"/>
            <expand macro="converted" name="graphml" to="graphml" format="xml" file="converted.graphml" label="GraphML"/>
            <expand macro="converted" name="xgmml" to="xgmml" format="xgmml" file="converted.xgmml" label="XGMML"/>
            <expand macro="converted" name="spras_edges" to="spras" format="tabular" file="spras_edges.tsv" label="SPRAS edges"/>
            <expand macro="converted" name="spras_nodes" to="spras" format="tabular" file="spras_nodes.tsv" label="SPRAS nodes"/>
            <expand macro="converted" name="spras_pathway" to="spras" format="tabular" file="spras_pathway.tsv" label="SPRAS pathway"/>
            <expand macro="converted" name="edges" to="tables" format="tabular" file="edges.tsv" label="edges"/>
            <expand macro="converted" name="nodes" to="tables" format="tabular" file="nodes.tsv" label="nodes"/>
        </expand>
    </outputs>
    <tests>
        <!-- A result's zip to GraphML, with its attributes. -->
        <test expect_num_outputs="3">
            <param name="network" value="network/pathway.zip" ftype="zip"/>
            <param name="to" value="graphml"/>
            <output name="graphml" ftype="xml">
                <assert_contents>
                    <is_valid_xml/>
                    <has_text text="&lt;edge " n="9"/>
                    <has_text text="&gt;-1.25&lt;"/>
                </assert_contents>
            </output>
        </test>
        <!-- CX2 to SPRAS: three tables, and a warning of what they cannot hold. -->
        <test expect_num_outputs="5">
            <param name="network" value="network/pathway.cx2" ftype="json"/>
            <param name="to" value="spras"/>
            <output name="spras_edges" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="9"/>
                    <has_line_matching expression="G1\tG2\t0\.9\tU"/>
                </assert_contents>
            </output>
            <output name="spras_nodes" ftype="tabular">
                <assert_contents>
                    <has_line_matching expression="G2\t.*-1\.25.*"/>
                </assert_contents>
            </output>
            <output name="spras_pathway" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="10"/>
                </assert_contents>
            </output>
            <assert_stderr>
                <has_line_matching expression="Warning: .*cannot hold the edge columns .*condition.*"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Use this tool to take a network to another program, or to turn another program's file into tables.
The file holds the whole network and has no style; **geneloom network view** makes a styled CX2.

**Inputs**

@NETWORK_INPUT_HELP@

@NODES_HELP@

@TABLES_HELP@

**Outputs**

=========== ================= ==============================================================
Format      Datatype          Notes
=========== ================= ==============================================================
``cx2``     ``json``          Cytoscape 3.10 and NDEx. End the download's name in ``.cx2``.
``cyjs``    ``cytoscapejson`` Cytoscape.js. End the download's name in ``.cyjs``.
``sif``     ``sif``           Only names and the kind of interaction.
``graphml`` ``xml``           networkx and igraph. End the download's name in ``.graphml``.
``xgmml``   ``xgmml``         Older versions of Cytoscape.
``spras``   ``tabular``       Edges, nodes and pathway. Edges keep weight and direction.
``tables``  ``tabular``       Nodes and edges, with all their columns.
=========== ================= ==============================================================

The **report** names whatever the format could not hold. **all files** is a zip of the same files
under their proper endings.
    ]]></help>
    <citations>
        <citation type="doi">10.1101/gr.1239303</citation>
    </citations>
</tool>

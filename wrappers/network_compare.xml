<tool id="geneloom_network_compare" name="geneloom network compare" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>tests whether networks share more edges than their degrees explain</description>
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
    <expand macro="command" line="@NETWORK_COMPARE_COMMAND@"/>
    <inputs>
        <expand macro="network_compare_inputs"/>
    </inputs>
    <outputs>
        <expand macro="network_outputs">
            <expand macro="table" name="pairs" file="pairs.tsv" label="overlap of each pair"/>
        </expand>
    </outputs>
    <tests>
        <!-- A zip, a SIF file and a CX2 file keep the order given, which is not that of their names, so each gets its own name. -->
        <test expect_num_outputs="7">
            <param name="network" value="network/pathway.zip,network/other.sif,network/pathway.cx2"/>
            <param name="names" value="zipped, other, styled"/>
            <param name="randomizations" value="20"/>
            <output name="pairs" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="4"/>
                    <has_line_matching expression="zipped\tother\t9\t7\t5\t0\.4545.*\t9\t8\t6\t0\.5454\d*"/>
                    <has_line_matching expression="zipped\tstyled\t9\t9\t9\t1\t.*\t0\.0476\d*\t9\t9\t9\t1"/>
                    <has_line_matching expression="other\tstyled\t7\t9\t5\t.*"/>
                </assert_contents>
            </output>
            <output name="edges">
                <assert_contents>
                    <has_n_lines n="12"/>
                    <has_line_matching expression="G1\tG2\t3(\.0)?\t.*"/>
                </assert_contents>
            </output>
            <output name="report">
                <assert_contents>
                    <has_text text="zipped and other share 5 edges"/>
                </assert_contents>
            </output>
        </test>
        <!-- One network is not enough. -->
        <test expect_failure="true" expect_exit_code="1">
            <param name="network" value="network/pathway.tsv" ftype="tabular"/>
            <assert_stderr>
                <has_line_matching expression="Error: .*(two|2).*"/>
                <has_n_lines max="2"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Use this tool to see how far two or more networks agree, for example an inferred network and a
database. It counts the edges and genes that each pair shares. Networks with the same hubs share
edges by chance, so it also shuffles them, keeping each gene's degree, and counts again.

An edge is a pair of different genes. Weights and signs do not count.

**Inputs**

Choose 2 to 30 datasets, or a collection. Each is named after its dataset, unless you type **Names**
in the order that the form shows; ``summary.json`` in **all files** says which file got which name.

@NETWORK_INPUT_HELP@

@TABLES_HELP@

**Outputs**

- **overlap of each pair**: the counts and their control.

@NETWORK_HELP@

The network is the merged one, in which an edge's weight is how many networks hold it.

**Reading the result**

================= ====================================================================
``shared_edges``  Edges that both networks hold.
``jaccard_edges`` Those, as a share of the edges that either holds.
``expected``      Shared edges in the shuffles, on average.
``fold``          Shared edges divided by ``expected``.
``p``             How often shuffles share as many. At least 1 / (1 + randomisations).
================= ====================================================================

``p`` is not corrected for the number of pairs. Any bias that the networks share, such as a common
source database, also makes it small.
    ]]></help>
    <citations>
        <expand macro="cytoscape_js_citation"/>
    </citations>
</tool>

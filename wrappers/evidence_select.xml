<tool id="geneloom_evidence_select" name="geneloom evidence select" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>takes the strongest genes from DESeq2, limma, edgeR or MAGeCK results</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <edam_topics>
        <edam_topic>topic_0085</edam_topic>
        <edam_topic>topic_0203</edam_topic>
    </edam_topics>
    <edam_operations>
        <edam_operation>operation_3695</edam_operation>
    </edam_operations>
    <expand macro="requirements"/>
    <expand macro="command" line="@EVIDENCE_SELECT_COMMAND@"/>
    <inputs>
        <expand macro="evidence_select_inputs"/>
    </inputs>
    <outputs>
        <expand macro="outputs">
            <expand macro="table" name="counts" file="conditions.tsv" label="conditions"/>
            <expand macro="table" name="selected" file="selected.tsv" label="selected genes"/>
            <data name="picture" format="png" from_work_dir="result/selected.png" label="${tool.name} on ${on_string}: volcano plots"/>
        </expand>
    </outputs>
    <tests>
        <!-- Galaxy's DESeq2 output, with no header and with NA cells: the strongest significant gene in each direction. -->
        <test expect_num_outputs="5">
            <param name="results" value="screen/deseq2.tabular" ftype="tabular"/>
            <output name="selected">
                <assert_contents>
                    <has_n_lines n="3"/>
                    <has_line_matching expression="Fos\t3\.1\t9e-23"/>
                    <has_line_matching expression="Trp53\t-2\.4\t6e-09"/>
                </assert_contents>
            </output>
            <output name="report">
                <assert_contents>
                    <has_text text="2 of 5 genes selected"/>
                </assert_contents>
            </output>
        </test>
        <!-- Two kinds of table as two conditions, by threshold. MAGeCK's control gene is left out. -->
        <test expect_num_outputs="5">
            <param name="results" value="screen/deseq2.tabular,screen/mageck.gene_summary.txt" ftype="tabular"/>
            <param name="top" value="1"/>
            <param name="min_change" value="2.45"/>
            <output name="selected">
                <assert_contents>
                    <has_n_lines n="4"/>
                    <has_line_matching expression="deseq2\tFos\t3\.1\t.*"/>
                    <has_line_matching expression="mageck\tRpl7\t-4\.2\t0\.001"/>
                    <has_line_matching expression="mageck\tKras\t-2\.5\t0\.01"/>
                </assert_contents>
            </output>
            <output name="counts">
                <assert_contents>
                    <has_line_matching expression="mageck\tdown\t5\t4\t2\t2\t0\.01"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Takes the top share of the genes, or all that pass a threshold, from the results of one or several
conditions. By default these are the 1% with the largest change in each direction, among those with
an adjusted p-value of at most 0.05. For thresholds alone, set the share to 1.

**Inputs**

The unedited result tables of *DESeq2*, *limma*, *edgeR*, *MAGeCK test* or *MAGeCK mle*, the genes
of *geneloom evidence screen*, or any table of genes and log2 fold changes. Several tables become
conditions that are named after their datasets. If you type names, follow the order of the datasets,
and check it in the report.

@TABLES_HELP@

**Outputs**

- **selected genes**: the hits or the responsive genes for *geneloom flow run*.
- **conditions**: how many genes were scored, passed the thresholds and were selected.
- **report**: the same with volcano plots.
    ]]></help>
    <citations>
        <citation type="doi">10.1039/c6ib00040a</citation>
    </citations>
</tool>

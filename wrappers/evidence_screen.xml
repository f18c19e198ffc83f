<tool id="geneloom_evidence_screen" name="geneloom evidence screen" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>scores the genes of a pooled screen from its read counts</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <edam_topics>
        <edam_topic>topic_0085</edam_topic>
    </edam_topics>
    <edam_operations>
        <edam_operation>operation_3435</edam_operation>
        <edam_operation>operation_2238</edam_operation>
    </edam_operations>
    <expand macro="requirements"/>
    <expand macro="command" line="@EVIDENCE_SCREEN_COMMAND@"/>
    <inputs>
        <expand macro="evidence_screen_inputs"/>
    </inputs>
    <outputs>
        <expand macro="outputs">
            <expand macro="table" name="guides" file="guides.tsv" label="guides"/>
            <expand macro="table" name="genes" file="genes.tsv" label="all genes"/>
            <expand macro="table" name="hits" file="hits.tsv" label="hits"/>
            <data name="quality" format="png" from_work_dir="result/quality.png" label="${tool.name} on ${on_string}: sample quality"/>
            <data name="picture" format="png" from_work_dir="result/hits.png" label="${tool.name} on ${on_string}: hits and control"/>
        </expand>
    </outputs>
    <tests>
        <!-- Defaults: the two planted genes are the hits, and LacZ, which drops further, is not. -->
        <test expect_num_outputs="7">
            <param name="counts" value="screen/counts.tsv" ftype="tabular"/>
            <param name="control" value="T0_A,T0_B"/>
            <param name="treated" value="T18_A,T18_B"/>
            <output name="guides">
                <assert_contents>
                    <has_line_matching expression="LacZ_1\tLacZ\t.*\tcontrol"/>
                </assert_contents>
            </output>
            <output name="genes">
                <assert_contents>
                    <has_n_lines n="201"/>
                </assert_contents>
            </output>
            <output name="hits">
                <assert_contents>
                    <has_n_lines n="3"/>
                    <has_line_matching expression="G17\t(4\.[6-9]|5\.[0-3]).*"/>
                    <has_line_matching expression="G120\t.*"/>
                </assert_contents>
            </output>
            <output name="picture">
                <assert_contents>
                    <has_image_width min="600"/>
                </assert_contents>
            </output>
            <output name="report">
                <assert_contents>
                    <has_text text="are stronger than genes made of shuffled guides"/>
                </assert_contents>
            </output>
        </test>
        <!-- A threshold in both directions, a condition, and a further control label. -->
        <test expect_num_outputs="7">
            <param name="counts" value="screen/counts.tsv" ftype="tabular"/>
            <param name="control" value="T0_A,T0_B"/>
            <param name="treated" value="T18_A,T18_B"/>
            <param name="top" value="1"/>
            <param name="max_fdr" value="0.05"/>
            <param name="direction" value="both"/>
            <param name="condition" value="in vivo"/>
            <section name="advanced">
                <param name="control_genes" value="G17"/>
            </section>
            <output name="hits">
                <assert_contents>
                    <has_n_lines n="3"/>
                    <has_line_matching expression="in vivo\tG120\t[\d.]+\t-.*"/>
                    <has_line_matching expression="in vivo\tG64\t[\d.]+\t[23]\..*"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Use this tool on the read counts of a pooled CRISPR or shRNA screen. It scales the samples by
DESeq2's size factors, gives each guide a log2 fold change, averages a gene's guides, and takes the
strongest 1% as hits. Control guides, such as LacZ or non-targeting ones, never become hits.

Even pure noise has a strongest 1%. So the tool also makes genes from shuffled guides, and gives
each real gene a false discovery rate from them.

**Inputs**

A table of raw counts, for example from *MAGeCK count*. Type the headers of the samples to compare::

    sgRNA   Gene  T0    T18_A  T18_B
    KRAS_1  KRAS  1647  115    93

@TABLES_HELP@

**Statistics** ``deseq2`` works only if your administrator has added PyDESeq2 to this tool's
environment. Otherwise run Galaxy's DESeq2 tool and then *geneloom evidence select*.

**Outputs**

- **report**: the hits, whether to believe them, and the quality of the samples.
- **hits**: ready for *geneloom flow run*, or first for *geneloom evidence map-ids*.
- **all genes**: strongest first, with ``log2_fold_change`` and ``fdr``.
- **guides**: each guide's fold change, and whether it was used.
    ]]></help>
    <citations>
        <citation type="doi">10.1186/s13059-014-0550-8</citation>
        <citation type="doi">10.1039/c6ib00040a</citation>
    </citations>
</tool>

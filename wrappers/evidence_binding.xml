<tool id="geneloom_evidence_binding" name="geneloom evidence binding" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>links factors to genes by their motifs in nearby regions</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <edam_topics>
        <edam_topic>topic_0749</edam_topic>
        <edam_topic>topic_3169</edam_topic>
    </edam_topics>
    <edam_operations>
        <edam_operation>operation_0445</edam_operation>
    </edam_operations>
    <expand macro="requirements">
        <requirement type="package" version="1.88">biopython</requirement>
    </expand>
    <expand macro="command" line="@EVIDENCE_BINDING_COMMAND@"/>
    <inputs>
        <expand macro="evidence_binding_inputs"/>
    </inputs>
    <outputs>
        <expand macro="outputs">
            <expand macro="table" name="links" file="links.tsv" label="regions and their genes"/>
            <expand macro="table" name="motif_control" file="motifs.tsv" label="motifs and their control"/>
            <expand macro="table" name="edges" file="edges.tsv" label="factor targets"/>
        </expand>
    </outputs>
    <tests>
        <!-- BED genes and JASPAR motifs: ALPHA is planted before the odd genes, BETA before the even. -->
        <test expect_num_outputs="5">
            <param name="regions" value="chip/peaks.bed" ftype="bed"/>
            <param name="genes" value="chip/genes.bed" ftype="bed"/>
            <param name="motifs" value="chip/motifs.jaspar" ftype="txt"/>
            <param name="genome" value="chip/genome.fa" ftype="fasta"/>
            <param name="upstream" value="500"/>
            <param name="downstream" value="500"/>
            <output name="links" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="25"/>
                    <has_line_matching expression="chr1\t200\t800\tT01\t-100"/>
                </assert_contents>
            </output>
            <output name="edges" ftype="tabular">
                <assert_contents>
                    <has_line_matching expression="ALPHA\tT01\t0\.[6-9]\d*\tTrue\tprobability\tM1\t.*"/>
                    <has_line_matching expression="BETA\tT02\t0\.[6-9]\d*\tTrue\tprobability\tM2\t.*"/>
                </assert_contents>
            </output>
        </test>
        <!-- GTF genes without the chr prefix and MEME motifs: a high threshold leaves the planted edges. -->
        <test expect_num_outputs="5">
            <param name="regions" value="chip/peaks.bed" ftype="bed"/>
            <param name="genes" value="chip/genes.gtf" ftype="gtf"/>
            <param name="motifs" value="chip/motifs.meme" ftype="txt"/>
            <param name="genome" value="chip/genome.fa" ftype="fasta"/>
            <param name="upstream" value="500"/>
            <param name="downstream" value="500"/>
            <param name="min_affinity" value="0.8"/>
            <output name="motif_control" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="4"/>
                    <has_line_matching expression="M1\tALPHA\tTGACTCAGCA\t12\t0\.5\t.*\tTrue\t12"/>
                </assert_contents>
            </output>
            <output name="edges" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="25"/>
                    <has_line_matching expression="ALPHA\tT23\t.*"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Scans the regions near each gene's start for transcription factor motifs, and gives every factor
and gene an affinity from 0 to 0.99, after Garnet (Tuncbag et al. 2016).

Short motifs turn up in any DNA. So each region is also shuffled and scanned again, and a motif
counts as enriched only if it passes at least twice as often in the real regions.

**Inputs**

- **Regions**: from *geneloom evidence valleys*, or peaks of open chromatin.
- **Genome**: the same assembly. The regions' own sequences from bedtools getfasta serve too.
- **Gene annotation**: GTF, or BED with six columns. Its names become the targets.
- **Motifs**: a JASPAR collection as one text file, in JASPAR or MEME format. A name such as ``FOS::JUN`` stands for both factors.

**Outputs**

- **factor targets**: for *geneloom flow run*.
- **motifs and their control**: each motif's share of the real and of the shuffled regions.
- **regions and their genes**: with the distance to the gene's start.
- **report**: which motifs to believe.
- **all files**: the whole result folder as a zip, with every parameter and warning in ``summary.json``.
    ]]></help>
    <citations>
        <citation type="doi">10.1371/journal.pcbi.1004879</citation>
        <citation type="doi">10.1039/c6ib00040a</citation>
    </citations>
</tool>

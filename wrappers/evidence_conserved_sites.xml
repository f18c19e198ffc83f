<tool id="geneloom_evidence_conserved_sites" name="geneloom evidence conserved-sites" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>finds the motif sites that are conserved across an alignment</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <edam_topics>
        <edam_topic>topic_0749</edam_topic>
        <edam_topic>topic_0797</edam_topic>
    </edam_topics>
    <edam_operations>
        <edam_operation>operation_0445</edam_operation>
    </edam_operations>
    <expand macro="requirements">
        <requirement type="package" version="1.88">biopython</requirement>
    </expand>
    <expand macro="command" line="@EVIDENCE_CONSERVED_SITES_COMMAND@"/>
    <inputs>
        <expand macro="evidence_conserved_sites_inputs"/>
    </inputs>
    <outputs>
        <expand macro="outputs">
            <expand macro="table" name="motif_control" file="motifs.tsv" label="motifs and their control"/>
            <expand macro="table" name="sites" file="sites.tsv" label="conserved sites"/>
        </expand>
    </outputs>
    <tests>
        <!-- MAF: a site that spans two blocks is kept in cow and mouse, and broken by an insertion in dog. -->
        <test expect_num_outputs="4">
            <param name="alignment" value="chip/promoter.maf" ftype="maf"/>
            <param name="motifs" value="chip/motifs.jaspar" ftype="txt"/>
            <output name="sites" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="2"/>
                    <has_line_matching expression="chr1\t1005\t1015\tALPHA\t1\t1\tM1\t0\.6667\tFalse\tsite\tno site\tsite"/>
                </assert_contents>
            </output>
        </test>
        <!-- Aligned FASTA, one factor, and every site whether conserved or not. -->
        <test expect_num_outputs="4">
            <param name="alignment" value="chip/promoter.fa" ftype="fasta"/>
            <param name="motifs" value="chip/motifs.meme" ftype="txt"/>
            <param name="factors" value="BETA"/>
            <param name="min_conserved" value="0"/>
            <output name="motif_control" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="2"/>
                </assert_contents>
            </output>
            <output name="sites" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="3"/>
                    <has_line_matching expression="human\t20\t30\tBETA\t1\t1\tM2\t0\t.*\tnot aligned\tno site\tno site"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Finds a motif's sites in the reference species of an alignment, and asks of every other species
whether it has a site on the same strand in the same place. Sites are scored as in MATCH. Bonnet
et al. (2010) used such a search to support a predicted regulator.

As the control, the search is repeated with each motif's positions shuffled.

**Inputs**

- **Alignment**: MAF, for example promoters cut out with *Extract MAF blocks*, or one aligned FASTA record for each species.
- **Motifs**: JASPAR or MEME format. Choose some with **Factors**.

**Outputs**

- **conserved sites**: their place in the reference, and for each species ``site``, ``no site`` or ``not aligned``.
- **motifs and their control**: the share of each motif's sites that is conserved, beside that of its shuffles.
- **report**: the best sites and the control.
- **all files**: the whole result folder as a zip, with every parameter and warning in ``summary.json``.
    ]]></help>
    <citations>
        <citation type="doi">10.1371/journal.pone.0010162</citation>
    </citations>
</tool>

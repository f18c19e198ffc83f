<tool id="geneloom_evidence_valleys" name="geneloom evidence valleys" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>finds the valleys within histone peaks, where factors can bind</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <edam_topics>
        <edam_topic>topic_3169</edam_topic>
    </edam_topics>
    <edam_operations>
        <edam_operation>operation_3222</edam_operation>
    </edam_operations>
    <expand macro="requirements"/>
    <expand macro="command" line="@EVIDENCE_VALLEYS_COMMAND@"/>
    <inputs>
        <expand macro="evidence_valleys_inputs"/>
    </inputs>
    <outputs>
        <expand macro="outputs">
            <expand macro="table" name="valleys" file="valleys.tsv" label="valleys of each mark"/>
            <expand macro="table" name="regions" file="regions.tsv" label="regions"/>
        </expand>
    </outputs>
    <tests>
        <!-- Two marks that spell the chromosome differently: 25 planted valleys, two of which overlap. -->
        <test expect_num_outputs="4">
            <param name="peaks" value="chip/peaks.bed,chip/second_peaks.bed" ftype="bed"/>
            <param name="signal" value="chip/signal.bedgraph,chip/second_signal.bedgraph" ftype="bedgraph"/>
            <output name="valleys" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="26"/>
                </assert_contents>
            </output>
            <output name="regions" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="25"/>
                    <has_line_matching expression="chr1\t4\d\d\t6\d\d\tpeaks.bed, second_peaks.bed\tTrue"/>
                </assert_contents>
            </output>
        </test>
        <!-- Whole peaks need no signal, and are united where they overlap. -->
        <test expect_num_outputs="4">
            <param name="peaks" value="chip/peaks.bed,chip/second_peaks.bed" ftype="bed"/>
            <param name="whole_peaks" value="true"/>
            <output name="regions" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="25"/>
                    <has_line_matching expression="chr1\t200\t900\t.*"/>
                    <has_line_matching expression="chr1\t1400\t2000\tpeaks.bed"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Factors bind where a nucleosome is missing, which shows as a dip within a peak of H3K27ac or
H3K4me3. This tool smooths the signal of each peak, finds the minima below half the lower summit
beside them (Wilson et al. 2016), and unites the valleys of all marks.

For open chromatin or a factor's own ChIP, switch on **Keep whole peaks**.

**Inputs**

- **Peaks**: one dataset for each mark, for example from MACS2 callpeak.
- **Signal**: each mark's coverage, in the same order, for example MACS2's treatment pileup or the
  output of bamCoverage. bedGraph always works. bigWig needs the package pybigtools in the tool's
  environment; without it, convert the dataset to bedGraph.

**Outputs**

- **regions**: the united valleys, for *geneloom evidence binding*.
- **valleys of each mark**: with their depth. One that is not ``prominent`` lies in a low flank of its peak and may be noise.
- **report**: the highest peaks with their valleys, which signal went with which peaks, and how the count depends on the smoothing.
- **all files**: the whole result folder as a zip, with every parameter and warning in ``summary.json``.
    ]]></help>
    <citations>
        <citation type="doi">10.1039/c6ib00040a</citation>
    </citations>
</tool>

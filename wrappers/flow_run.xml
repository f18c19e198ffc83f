<tool id="geneloom_flow_run" name="geneloom flow run" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>finds the hidden genes between screen hits and expression changes</description>
    <macros>
        <import>macros.xml</import>
        <xml name="simulated_study">
            <param name="interactome" value="flow/interactome.tsv.gz" ftype="tabular.gz"/>
            <param name="hits" value="flow/hits.tsv" ftype="tabular"/>
            <param name="expression" value="flow/expression.tsv" ftype="tabular"/>
        </xml>
        <xml name="tiny_study">
            <param name="interactome" value="flow/tiny_interactome.tsv" ftype="tsv"/>
            <param name="hits" value="flow/tiny_hits.txt" ftype="txt"/>
            <param name="expression" value="flow/tiny_expression.txt" ftype="txt"/>
        </xml>
    </macros>
    <edam_topics>
        <edam_topic>topic_0602</edam_topic>
        <edam_topic>topic_0085</edam_topic>
    </edam_topics>
    <edam_operations>
        <edam_operation>operation_3927</edam_operation>
        <edam_operation>operation_3925</edam_operation>
    </edam_operations>
    <expand macro="requirements">
        <requirement type="package" version="0.11.1">clarabel</requirement>
        <requirement type="package" version="3.3.2">pulp</requirement>
    </expand>
    <expand macro="command" line="@FLOW_RUN_COMMAND@"/>
    <inputs>
        <expand macro="flow_run_inputs"/>
    </inputs>
    <outputs>
        <expand macro="network_outputs">
            <expand macro="table" name="input_genes" file="inputs.tsv" label="input genes"/>
            <expand macro="table" name="ranking" file="ranking.tsv" label="genes to test"/>
        </expand>
    </outputs>
    <tests>
        <!-- Defaults and a gzipped interactome: the planted relays are among the first six, and every dataset is what it says. -->
        <test expect_num_outputs="8">
            <expand macro="simulated_study"/>
            <param name="tf_targets" value="flow/tf_targets.tsv" ftype="tabular"/>
            <output name="result" ftype="zip">
                <assert_contents>
                    <expand macro="assert_summary">
                        <has_text text="&quot;gamma&quot;: 7.96,"/>
                        <has_text text="&quot;objective&quot;: -1.31787067"/>
                        <has_text text="&quot;randomizations&quot;: 100,"/>
                    </expand>
                    <has_archive_member path="gamma_curve\.tsv"/>
                </assert_contents>
            </output>
            <output name="cx2" ftype="json">
                <assert_contents>
                    <has_json_property_with_text property="CXVersion" text="2.0"/>
                    <has_text text="G422"/>
                </assert_contents>
            </output>
            <output name="edges" ftype="tabular">
                <assert_contents>
                    <has_line_matching expression="G422\tG137\t.*"/>
                    <has_line_matching expression="G500\tG892\t.*"/>
                </assert_contents>
            </output>
            <output name="nodes" ftype="tabular">
                <assert_contents>
                    <has_line_matching expression="G892\tG892\tfactor\tcondition_1\t.*"/>
                    <has_line_matching expression="G137\tG137\tfactor\tcondition_2\t.*"/>
                </assert_contents>
            </output>
            <output name="input_genes" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="41"/>
                    <has_line_matching expression="hits\tcondition_2\tG415\t.*"/>
                </assert_contents>
            </output>
            <output name="ranking" ftype="tabular">
                <assert_contents>
                    <has_line_matching expression="[1-6]\t(G153|G500)\thidden\tcondition_1\t.*" n="2"/>
                    <has_line_matching expression="[1-6]\t(G318|G422)\thidden\tcondition_2\t.*" n="2"/>
                </assert_contents>
            </output>
            <output name="picture" ftype="png">
                <assert_contents>
                    <has_image_width min="600"/>
                    <has_image_height min="400"/>
                </assert_contents>
            </output>
            <output name="report" ftype="html">
                <assert_contents>
                    <has_text text="G422"/>
                    <has_text text="data:image/png;base64,"/>
                </assert_contents>
            </output>
        </test>
        <!-- Other options, an export, a workbook, and shell characters in a dataset's name and in typed text. -->
        <test expect_num_outputs="8">
            <param name="interactome" value="flow/interactome.tsv.gz" ftype="tabular.gz"/>
            <param name="tf_targets" value="flow/tf_targets.tsv" ftype="tabular"/>
            <param name="hits" value="flow/5' screen ($HOME).csv" ftype="csv"/>
            <param name="expression" value="flow/expression.xlsx" ftype="xlsx"/>
            <param name="gamma" value="12"/>
            <param name="randomizations" value="5"/>
            <param name="transit" value="true"/>
            <param name="changes" value="up"/>
            <section name="advanced">
                <param name="sampling" value="uniform"/>
                <param name="exclude_proteins" value="G500, `NF-κB`"/>
                <param name="exclude_factors" value="G137"/>
                <param name="cap" value="0.8"/>
                <param name="export" value="lp"/>
                <param name="seed" value="7"/>
            </section>
            <section name="columns">
                <param name="hits_columns" value="value=5' &quot;β&quot; $score"/>
            </section>
            <output name="result">
                <assert_contents>
                    <expand macro="assert_summary">
                        <has_text text="&quot;objective&quot;: -5.03966464"/>
                        <has_json_property_with_value property="transit" value="true"/>
                        <has_json_property_with_value property="seed" value="7"/>
                        <has_json_property_with_text property="sampling" text="uniform"/>
                        <has_json_property_with_value property="exclude_proteins" value="[&quot;G500&quot;, &quot;`NF-κB`&quot;]"/>
                        <has_text_matching expression="5\w+screen\w+\.csv"/>
                    </expand>
                    <has_archive_member path="programme\.lp">
                        <has_line line="Minimize"/>
                    </has_archive_member>
                </assert_contents>
            </output>
        </test>
        <!-- No factor table: flow ends at the responsive genes' own proteins. -->
        <test expect_num_outputs="8">
            <expand macro="simulated_study"/>
            <param name="gamma" value="12"/>
            <param name="randomizations" value="0"/>
            <output name="result">
                <assert_contents>
                    <expand macro="assert_summary">
                        <has_text text="&quot;objective&quot;: -4.30431016"/>
                    </expand>
                </assert_contents>
            </output>
        </test>
        <!-- An emptied field lets UBC back in, at 2 ln(1/0.9) - 5. A warning does not fail the job. -->
        <test expect_num_outputs="8">
            <expand macro="tiny_study"/>
            <param name="gamma" value="5"/>
            <param name="randomizations" value="0"/>
            <section name="advanced">
                <param name="exclude_proteins" value=""/>
            </section>
            <output name="result">
                <assert_contents>
                    <expand macro="assert_summary">
                        <has_text text="&quot;objective&quot;: -4.78927896"/>
                    </expand>
                </assert_contents>
            </output>
            <output name="ranking">
                <assert_contents>
                    <has_line_matching expression="1\tUBC\t.*"/>
                    <not_has_text text="RELAY"/>
                </assert_contents>
            </output>
            <assert_stderr>
                <has_line_matching expression="Warning: .*ABSENT.*"/>
            </assert_stderr>
        </test>
        <!-- UBC is left out by default, and gamma is below the other path's cost: an empty network is a valid result. -->
        <test expect_num_outputs="8">
            <expand macro="tiny_study"/>
            <param name="gamma" value="1"/>
            <output name="nodes">
                <assert_contents>
                    <has_n_lines n="1"/>
                </assert_contents>
            </output>
            <output name="picture">
                <assert_contents>
                    <has_image_width min="100"/>
                </assert_contents>
            </output>
        </test>
        <!-- Hits with another kind of identifier: below Galaxy's own line there is one message, which names the dataset. -->
        <test expect_failure="true" expect_exit_code="1">
            <param name="interactome" value="flow/tiny_interactome.tsv" ftype="tabular"/>
            <param name="hits" value="flow/hits.tsv" ftype="tabular"/>
            <param name="expression" value="flow/tiny_expression.txt" ftype="txt"/>
            <assert_stderr>
                <has_line_matching expression="Error: The hits table '.*hits\.tsv': no gene can be used.*"/>
                <has_n_lines max="2"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Use this tool when you have the hits of a screen and the genes whose expression responds, in one
or several conditions, and want to know which other genes lie between them. It sends flow from the
hits through protein interactions and transcription factors to the responsive genes, along the
most confident paths (SAMNet, Gosline et al. 2012, as applied by Wilson et al. 2016). Proteins
that carry flow and are not hits are the predictions.

Well-studied hubs lie between almost any two gene lists. So the tool also builds networks from
random genes, and reports how often each prediction turns up there.

**Inputs**

- **Protein interactions**: two proteins and a confidence, for example from STRING or iRefIndex.
- **Transcription factor targets** (optional): factor, target and a confidence.
- **Screen hits**: only the hits, not every gene screened.
- **Responsive genes**: only the genes that respond, for example the significant rows from DESeq2.
  Name the conditions as in the hits.

A table of hits looks like this::

    condition  gene   score
    in_vivo    KRAS   4.7
    in_vitro   TP53   3.1

@TABLES_HELP@

**Outputs**

- **genes to test**: the predictions, best first.
- **input genes**: what became of each hit and responsive gene, including those that were not found.

@NETWORK_HELP@

**Reading the result**

Start with the report. It says whether your genes connect better than random genes do. If they do
not, take the predictions as partners of your genes and not as a shared pathway. In **genes to test**:

============= ==========================================================================
``flow``      How much of the flow passes through the protein.
``frequency`` The share of random networks that also hold it. Near 1 means a general hub.
``score``     The flow, discounted by that frequency. The list is sorted by it.
``tie``       ``required`` if every optimal network holds it, ``tied`` if only some do.
============= ==========================================================================

For a smaller network, enter a lower **Gamma** than the one in the report.
    ]]></help>
    <citations>
        <citation type="doi">10.1039/c2ib20072d</citation>
        <citation type="doi">10.1039/c6ib00040a</citation>
    </citations>
</tool>

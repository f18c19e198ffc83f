<tool id="geneloom_enrich_list" name="geneloom enrich list" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>finds the terms enriched in gene lists or in a network</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <edam_topics>
        <edam_topic>topic_0085</edam_topic>
    </edam_topics>
    <edam_operations>
        <edam_operation>operation_2436</edam_operation>
    </edam_operations>
    <expand macro="requirements"/>
    <expand macro="command" line="@ENRICH_LIST_COMMAND@"/>
    <inputs>
        <expand macro="enrich_list_inputs"/>
    </inputs>
    <outputs>
        <expand macro="outputs">
            <expand macro="table" name="input_genes" file="inputs.tsv" label="input genes"/>
            <expand macro="table" name="terms" file="terms.tsv" label="terms"/>
            <data name="picture" format="png" from_work_dir="result/terms.png" label="${tool.name} on ${on_string}: dot plot"/>
        </expand>
    </outputs>
    <tests>
        <!-- Two modules against an ontology: four of a term's five genes among 20 have p = 5/4845. -->
        <test expect_num_outputs="5">
            <param name="genes" value="enrich/modules.tsv" ftype="tabular"/>
            <param name="ontology" value="enrich/ontology.obo" ftype="obo"/>
            <param name="annotations" value="enrich/annotations.gaf" ftype="tabular"/>
            <output name="terms" ftype="tabular">
                <assert_contents>
                    <has_line_matching expression="1\tX:2\tsignalling\t0\.00103199\d*\t0\.00515995\d*\t4\tTrue\t4\t4\t5\t20\t.*"/>
                    <has_line_matching expression="2\tX:4\t.*\tFalse\t.*G07; G12"/>
                </assert_contents>
            </output>
            <output name="picture" ftype="png">
                <assert_contents>
                    <has_image_width min="600"/>
                </assert_contents>
            </output>
            <output name="report" ftype="html">
                <assert_contents>
                    <has_text text="First: signalling."/>
                </assert_contents>
            </output>
        </test>
        <!-- A flow result brings its universe of 871 proteins and its random networks. -->
        <test expect_num_outputs="5">
            <param name="genes" value="enrich/flow.zip" ftype="zip"/>
            <param name="gene_sets" value="enrich/relays.gmt" ftype="tabular"/>
            <param name="nodes" value="predicted"/>
            <output name="terms" ftype="tabular">
                <assert_contents>
                    <has_line_matching expression="all\tPLANTED\t\t5\.03818\d*e-12\t.*\tTrue\t6\t14\t6\t871\t.*"/>
                </assert_contents>
            </output>
            <output name="picture" ftype="png">
                <assert_contents>
                    <has_image_width min="600"/>
                </assert_contents>
            </output>
            <output name="report" ftype="html">
                <assert_contents>
                    <has_text text="100 networks built from random genes"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Finds the Gene Ontology terms or gene sets that hold more genes of a list than chance would give
(hypergeometric test). It takes one list, or many at once, such as every module or condition.

Networks run through well-studied proteins, so against the genome even a network of random genes
seems enriched for hundreds of terms. The result of *geneloom flow run* is therefore tested against
the proteins that could have been in it, and against its own random networks (``q_random``). A term
is significant only if it passes both.

**Inputs**

- **Genes**: a list, a table of gene and module or condition, or the dataset *all files* of
  *geneloom flow run*.
- **Gene sets** (GMT, or a table of gene and term), or else an **Ontology** (OBO) with its
  **Annotations** (GAF, or a table of gene and term).
- **Background** (required for the hits of a screen and for selected genes):
  the genes that could have been in a list, such as all expressed or all
  screened genes.

@TABLES_HELP@

**Outputs**

- **report**: the findings on one page. If Galaxy shows its source text, download it and open it in a browser.
- **terms**: ``p``, ``q`` (Benjamini-Hochberg), ``enrichment`` and the genes of each term, best first. Go by the column ``significant``.
- **dot plot**: the leading terms.
- **input genes**: what became of each gene.
- **all files**: the whole result folder as a zip, with every parameter and warning in ``summary.json``.
    ]]></help>
    <citations>
        <citation type="doi">10.1186/1471-2105-10-48</citation>
        <citation type="doi">10.1039/c6ib00040a</citation>
    </citations>
</tool>

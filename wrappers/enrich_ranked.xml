<tool id="geneloom_enrich_ranked" name="geneloom enrich ranked" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>finds the terms at the top of a gene ranking</description>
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
    <expand macro="command" line="@ENRICH_RANKED_COMMAND@"/>
    <inputs>
        <expand macro="enrich_ranked_inputs"/>
    </inputs>
    <outputs>
        <expand macro="outputs">
            <expand macro="table" name="input_genes" file="inputs.tsv" label="input genes"/>
            <expand macro="table" name="terms" file="terms.tsv" label="terms"/>
            <data name="picture" format="png" from_work_dir="result/terms.png" label="${tool.name} on ${on_string}: dot plot"/>
        </expand>
    </outputs>
    <tests>
        <!-- Ranks 1, 3, 4, 6 and 19 of 20: 379 of the 15,504 orders do as well. -->
        <test expect_num_outputs="5">
            <param name="genes" value="enrich/ranking.tsv" ftype="tabular"/>
            <param name="gene_sets" value="enrich/sets.gmt" ftype="tabular"/>
            <output name="terms" ftype="tabular">
                <assert_contents>
                    <has_line_matching expression="all\tEARLY\tmostly at the top\t0\.02444530\d*\t.*\tTrue\t4\t6\t5\t20\t.*G01; G03; G04; G06"/>
                </assert_contents>
            </output>
            <output name="picture" ftype="png">
                <assert_contents>
                    <has_image_width min="600"/>
                </assert_contents>
            </output>
            <output name="report" ftype="html">
                <assert_contents>
                    <has_text text="1 enriched term"/>
                </assert_contents>
            </output>
        </test>
        <!-- The other end of the ranking, with an ontology. No term is significant, which is a valid result. -->
        <test expect_num_outputs="5">
            <param name="genes" value="enrich/ranking.tsv" ftype="tabular"/>
            <param name="ontology" value="enrich/ontology.obo" ftype="obo"/>
            <param name="annotations" value="enrich/annotations.gaf" ftype="tabular"/>
            <param name="order" value="smallest"/>
            <output name="terms" ftype="tabular">
                <assert_contents>
                    <has_line_matching expression="all\tX:5\ttransport\t0\.04633642\d*\t.*\tFalse\t11\t13\t13\t20\t.*"/>
                </assert_contents>
            </output>
            <output name="picture" ftype="png">
                <assert_contents>
                    <has_image_width min="600"/>
                </assert_contents>
            </output>
            <output name="report" ftype="html">
                <assert_contents>
                    <has_text text="No term is enriched"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Finds the Gene Ontology terms or gene sets whose genes crowd the top of a ranking, so you need not
choose a cutoff. Every cutoff is tried, and the p-value allows for that exactly (the minimum
hypergeometric test of Eden et al. 2007). Genes with equal values are never split.

**Inputs**

- **Ranked genes**: all measured genes, not only the significant ones, each with a value such as a
  log fold change or a p-value. Run the tool twice for both ends of the ranking. For DESeq2's
  output, which has no header, enter ``gene=1,value=3`` under *Columns of the input tables*. The
  dataset *all files* of *geneloom flow run* is tested against its random networks too.
- **Gene sets** (GMT, or a table of gene and term), or else an **Ontology** (OBO) with its
  **Annotations** (GAF, or a table of gene and term).
- **Background** (required for the hits of a screen and for selected genes):
  the genes that count. Those without a rank tie for last place.

@TABLES_HELP@

**Outputs**

- **report**: the findings on one page. If Galaxy shows its source text, download it and open it in a browser.
- **terms**: ``p``, ``q`` (Benjamini-Hochberg), ``enrichment`` and the genes of each term, best first. Go by the column ``significant``.
- **dot plot**: the leading terms.
- **input genes**: what became of each gene.
- **all files**: the whole result folder as a zip, with every parameter and warning in ``summary.json``.
    ]]></help>
    <citations>
        <citation type="doi">10.1371/journal.pcbi.0030039</citation>
        <citation type="doi">10.1186/1471-2105-10-48</citation>
    </citations>
</tool>

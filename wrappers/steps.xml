<!-- Made from geneloom_tools.cli.STEPS by `make wrappers`. Do not edit. -->
<macros>
    <token name="@EVIDENCE_SCREEN_COMMAND@">
        #set $tables = [('counts', [$counts])]
        @PREPARE@
        @GENELOOM@ evidence screen
            --top $quote(str($top))
            --control $quote(str($control))
            --treated $quote(str($treated))
            --direction $quote(str($direction))
            --max-fdr $quote(str($max_fdr))
            --condition $quote(str($condition))
            --statistics $quote(str($statistics))
            --control-genes $quote(str($advanced.control_genes))
            --rank-by $quote(str($advanced.rank_by))
            --combine $quote(str($advanced.combine))
            --min-count $quote(str($advanced.min_count))
            --randomizations $quote(str($advanced.randomizations))
            --seed $quote(str($advanced.seed))
            --counts-columns $quote(str($columns.counts_columns))
            @FINISH@
    </token>
    <xml name="evidence_screen_inputs">
        <param argument="--counts" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="false" label="Read counts" help="Guide, gene and a column of raw counts for each sample." />
        <param argument="--top" type="float" value="0.01" min="0" max="1" label="Share of the genes to take" help="At most this share of the scored genes is taken in each direction, and at least one gene. With 1, only the thresholds decide." />
        <param argument="--control" type="text" value="" optional="true" label="Control samples" help="Headers of the input or untreated samples, separated by commas.">
            <expand macro="verbatim" />
        </param>
        <param argument="--treated" type="text" value="" optional="true" label="Treated samples" help="Headers of the end point or treated samples, separated by commas.">
            <expand macro="verbatim" />
        </param>
        <param argument="--direction" type="select" label="Hits are" help="Take the genes whose guides are lost, those whose guides gain, or both.">
            <option value="depleted" selected="true">depleted</option>
            <option value="enriched">enriched</option>
            <option value="both">both</option>
        </param>
        <param argument="--max-fdr" type="float" value="1.0" min="0" max="1" label="Largest false discovery rate" help="Take only genes that the control supports at this rate." />
        <param argument="--condition" type="text" value="" optional="true" label="Condition" help="A name for the hits' condition. Without one they hold for any.">
            <expand macro="verbatim" />
        </param>
        <param argument="--statistics" type="select" label="Statistics" help="plain is the ratio of the mean normalised counts. deseq2 takes each guide's fold change and p-value from PyDESeq2, which needs replicates and is far slower.">
            <option value="plain" selected="true">plain</option>
            <option value="deseq2">deseq2</option>
        </param>
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--control-genes" type="text" value="" optional="true" label="Further control labels" help="Gene labels that must never be taken, separated by commas; * stands for any text. The usual ones, such as LacZ, EGFP and non-targeting, are known.">
                <expand macro="verbatim" />
            </param>
            <param argument="--rank-by" type="select" label="Rank genes by" help="The fold change, or its significance (the Wald statistic, which needs deseq2).">
                <option value="change" selected="true">change</option>
                <option value="significance">significance</option>
            </param>
            <param argument="--combine" type="select" label="From guides to a gene" help="The mean or the median of a gene's guides, or its strongest guide.">
                <option value="mean" selected="true">mean</option>
                <option value="median">median</option>
                <option value="best">best</option>
            </param>
            <param argument="--min-count" type="float" value="0.0" min="0" max="1000000000" label="Fewest reads in the control" help="Leave out guides with a lower mean normalised count in the control samples." />
            <param argument="--randomizations" type="integer" value="100" min="0" max="10000" label="Randomisations" help="How many times to shuffle the screen, as the control." />
            <param argument="--seed" type="integer" value="0" min="0" max="4294967295" label="Random seed" help="The same seed gives the same tables, at any number of threads." />
        </section>
        <section name="columns" title="Columns of the input tables" expanded="false">
            <param argument="--counts-columns" type="text" value="" optional="true" label="Read counts" help="Columns by header or number, if they lack the usual names: guide=1,gene=Symbol">
                <expand macro="verbatim" />
            </param>
        </section>
    </xml>
    <token name="@EVIDENCE_SELECT_COMMAND@">
        #set $tables = [('results', list($results or []))]
        @PREPARE@
        @GENELOOM@ evidence select
            --top $quote(str($top))
            --conditions $quote(str($conditions))
            --direction $quote(str($direction))
            --max-fdr $quote(str($max_fdr))
            --min-change $quote(str($min_change))
            --rank-by $quote(str($rank_by))
            --control-genes $quote(str($advanced.control_genes))
            --seed $quote(str($advanced.seed))
            --results-columns $quote(str($columns.results_columns))
            @FINISH@
    </token>
    <xml name="evidence_select_inputs">
        <param argument="--results" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" multiple="true" optional="false" label="Result tables" help="A table of all genes with their log fold changes, for each condition." />
        <param argument="--top" type="float" value="0.01" min="0" max="1" label="Share of the genes to take" help="At most this share of the scored genes is taken in each direction, and at least one gene. With 1, only the thresholds decide." />
        <param argument="--conditions" type="text" value="" optional="true" label="Condition names" help="One for each table, or each condition within them, separated by commas. Otherwise several tables are named after their files.">
            <expand macro="verbatim" />
        </param>
        <param argument="--direction" type="text" value="auto" optional="true" label="Direction" help="up, down or both: once, or for each condition, separated by commas. auto is down for MAGeCK's tables and both for others.">
            <expand macro="verbatim" />
        </param>
        <param argument="--max-fdr" type="float" value="0.05" min="0" max="1" label="Largest adjusted p-value" help="Applies to tables that have adjusted p-values. With 1, genes without one count too." />
        <param argument="--min-change" type="float" value="0.0" min="0" max="1000" label="Smallest change" help="The smallest log2 fold change, without its sign." />
        <param argument="--rank-by" type="select" label="Rank genes by" help="The size of the fold change, or the p-value.">
            <option value="change" selected="true">change</option>
            <option value="significance">significance</option>
        </param>
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--control-genes" type="text" value="" optional="true" label="Further control labels" help="Gene labels that must never be taken, separated by commas; * stands for any text. The usual ones, such as LacZ, EGFP and non-targeting, are known.">
                <expand macro="verbatim" />
            </param>
            <param argument="--seed" type="integer" value="0" min="0" max="4294967295" label="Random seed" help="The same seed gives the same tables, at any number of threads." />
        </section>
        <section name="columns" title="Columns of the input tables" expanded="false">
            <param argument="--results-columns" type="text" value="" optional="true" label="Result tables" help="Columns by header or number, if they lack the usual names: gene=EntrezID,value=3,p=6,fdr=7">
                <expand macro="verbatim" />
            </param>
        </section>
    </xml>
    <token name="@EVIDENCE_MAP_IDS_COMMAND@">
        #set $tables = [('input', [$input]), ('homology', [$homology]), ('source-genes', [$source_genes]), ('target-genes', [$target_genes]), ('network', [$network])]
        @PREPARE@
        @GENELOOM@ evidence map-ids
            --source-species $quote(str($source_species))
            --target-species $quote(str($target_species))
            --several $quote(str($several))
            --seed $quote(str($advanced.seed))
            --input-columns $quote(str($columns.input_columns))
            --source-genes-columns $quote(str($columns.source_genes_columns))
            --target-genes-columns $quote(str($columns.target_genes_columns))
            --network-columns $quote(str($columns.network_columns))
            @FINISH@
    </token>
    <xml name="evidence_map_ids_inputs">
        <param argument="--input" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="false" label="Table to translate" help="Genes or edges. Its other columns are kept." />
        <param argument="--homology" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="true" label="Homology" help="MGI's homology report or a BioMart export. Without it the species stays the same." />
        <param argument="--source-genes" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="true" label="Genes of the source species" help="Symbols of your species with their aliases and identifiers, from HGNC, NCBI, MGI or BioMart." />
        <param argument="--target-genes" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="true" label="Genes of the target species" help="Symbols of the other species with their aliases and identifiers, from HGNC, NCBI, MGI or BioMart." />
        <param argument="--network" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="true" label="Network whose spelling to use" help="An edge table. Genes that it knows under another name get that name." />
        <param argument="--source-species" type="select" label="Species of your table" help="Used only with a homology table.">
            <option value="mouse" selected="true">mouse</option>
            <option value="human">human</option>
            <option value="rat">rat</option>
            <option value="zebrafish">zebrafish</option>
        </param>
        <param argument="--target-species" type="select" label="Species to translate to" help="Used only with a homology table.">
            <option value="mouse">mouse</option>
            <option value="human" selected="true">human</option>
            <option value="rat">rat</option>
            <option value="zebrafish">zebrafish</option>
        </param>
        <param argument="--several" type="select" label="Names that stand for several genes" help="For a gene with several homologues, or a probe of several genes: keep a row for each, or drop the name. An ambiguous name is always dropped.">
            <option value="keep" selected="true">keep</option>
            <option value="drop">drop</option>
        </param>
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--seed" type="integer" value="0" min="0" max="4294967295" label="Random seed" help="The same seed gives the same tables, at any number of threads." />
        </section>
        <section name="columns" title="Columns of the input tables" expanded="false">
            <param argument="--input-columns" type="text" value="" optional="true" label="Table to translate" help="Columns by header or number, if they lack the usual names: gene=2, or source=1,target=2">
                <expand macro="verbatim" />
            </param>
            <param argument="--source-genes-columns" type="text" value="" optional="true" label="Genes of the source species" help="Columns by header or number, if they lack the usual names: symbol=2,alias=5,entrez=1">
                <expand macro="verbatim" />
            </param>
            <param argument="--target-genes-columns" type="text" value="" optional="true" label="Genes of the target species" help="Columns by header or number, if they lack the usual names: symbol=2,alias=5,entrez=1">
                <expand macro="verbatim" />
            </param>
            <param argument="--network-columns" type="text" value="" optional="true" label="Network whose spelling to use" help="Columns by header or number, if they lack the usual names: source=1,target=2">
                <expand macro="verbatim" />
            </param>
        </section>
    </xml>
    <token name="@EVIDENCE_VALLEYS_COMMAND@">
        #set $tables = [('peaks', list($peaks or [])), ('signal', list($signal or []))]
        @PREPARE@
        @GENELOOM@ evidence valleys
            --smoothing $quote(str($smoothing))
            --depth $quote(str($depth))
            --min-width $quote(str($min_width))
            $whole_peaks
            --seed $quote(str($advanced.seed))
            --peaks-columns $quote(str($columns.peaks_columns))
            @FINISH@
    </token>
    <xml name="evidence_valleys_inputs">
        <param argument="--peaks" type="data" format="bed,interval,tabular,tabular.gz,tsv,csv,txt,xlsx" multiple="true" optional="false" label="Peaks" help="BED, narrowPeak, broadPeak or a MACS table. One file for each mark." />
        <param argument="--signal" type="data" format="bedgraph,bigwig,tabular,tabular.gz" multiple="true" optional="true" label="Signal" help="bigWig or bedGraph. One file for each mark, in the order of the peaks." />
        <param argument="--smoothing" type="integer" value="40" min="0" max="1000" label="Smoothing" help="The standard deviation of the Gaussian, in bases. Less gives more valleys." />
        <param argument="--depth" type="float" value="0.5" min="0.01" max="0.99" label="Depth" help="A valley lies below this share of the lower summit beside it." />
        <param argument="--min-width" type="integer" value="100" min="1" max="10000" label="Least width" help="Narrower valleys are widened, within their peak." />
        <param argument="--whole-peaks" type="boolean" truevalue="--whole-peaks" falsevalue="" checked="false" label="Keep whole peaks" help="Unite the peaks themselves, as suits open chromatin or a factor's ChIP. Needs no signal." />
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--seed" type="integer" value="0" min="0" max="4294967295" label="Random seed" help="The same seed gives the same tables, at any number of threads." />
        </section>
        <section name="columns" title="Columns of the input tables" expanded="false">
            <param argument="--peaks-columns" type="text" value="" optional="true" label="Peaks" help="Columns by header or number, if they lack the usual names: chrom=2,start=3,end=4">
                <expand macro="verbatim" />
            </param>
        </section>
    </xml>
    <token name="@EVIDENCE_BINDING_COMMAND@">
        #set $tables = [('regions', [$regions]), ('genome', [$genome]), ('genes', [$genes]), ('motifs', [$motifs])]
        @PREPARE@
        @GENELOOM@ evidence binding
            --factors $quote(str($factors))
            --upstream $quote(str($upstream))
            --downstream $quote(str($downstream))
            --min-affinity $quote(str($min_affinity))
            $only_enriched
            --gc $quote(str($advanced.gc))
            --seed $quote(str($advanced.seed))
            --regions-columns $quote(str($columns.regions_columns))
            --genes-columns $quote(str($columns.genes_columns))
            @FINISH@
    </token>
    <xml name="evidence_binding_inputs">
        <param argument="--regions" type="data" format="bed,interval,tabular,tabular.gz,tsv,csv,txt,xlsx" optional="false" label="Regions" help="Valleys or peaks: chromosome, start and end." />
        <param argument="--genome" type="data" format="fasta,fasta.gz,twobit" optional="false" label="Genome" help="FASTA or 2bit of the regions' assembly, or the regions' own sequences." />
        <param argument="--genes" type="data" format="gtf,gtf.gz,bed,interval,tabular,tabular.gz,tsv,csv,txt,xlsx" optional="false" label="Gene annotation" help="GTF, or BED with names and strands." />
        <param argument="--motifs" type="data" format="txt,fasta" optional="false" label="Motifs" help="JASPAR or MEME format, with the factors' gene names as motif names." />
        <param argument="--factors" type="text" value="" optional="true" label="Factors" help="Use only the motifs with these names or ids, separated by commas.">
            <expand macro="verbatim" />
        </param>
        <param argument="--upstream" type="integer" value="2000" min="0" max="1000000" label="Bases upstream" help="How far before a gene's start the middle of a region may lie." />
        <param argument="--downstream" type="integer" value="2000" min="0" max="1000000" label="Bases downstream" help="How far after a gene's start the middle of a region may lie." />
        <param argument="--min-affinity" type="float" value="0.3" min="0" max="0.98" label="Least affinity" help="An edge needs more than this. One strong site gives 0.33." />
        <param argument="--only-enriched" type="boolean" truevalue="--only-enriched" falsevalue="" checked="false" label="Only enriched motifs" help="Make edges only from motifs that beat shuffled sequence." />
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--gc" type="text" value="auto" optional="false" label="Background GC share" help="The share of G and C that motifs are scored against. auto takes that of the regions.">
                <expand macro="verbatim" />
                <validator type="regex" message="Enter 'auto' or a number from 0.05 to 0.95.">(?i)\s*(auto|[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)\s*$</validator>
            </param>
            <param argument="--seed" type="integer" value="0" min="0" max="4294967295" label="Random seed" help="The same seed gives the same tables, at any number of threads." />
        </section>
        <section name="columns" title="Columns of the input tables" expanded="false">
            <param argument="--regions-columns" type="text" value="" optional="true" label="Regions" help="Columns by header or number, if they lack the usual names: chrom=2,start=3,end=4">
                <expand macro="verbatim" />
            </param>
            <param argument="--genes-columns" type="text" value="" optional="true" label="Gene annotation" help="Columns by header or number, if they lack the usual names: chrom=3,start=5,end=6,strand=4,gene=13">
                <expand macro="verbatim" />
            </param>
        </section>
    </xml>
    <token name="@EVIDENCE_CONSERVED_SITES_COMMAND@">
        #set $tables = [('alignment', [$alignment]), ('motifs', [$motifs])]
        @PREPARE@
        @GENELOOM@ evidence conserved-sites
            --factors $quote(str($factors))
            --reference $quote(str($reference))
            --min-conserved $quote(str($min_conserved))
            --matrix-similarity $quote(str($matrix_similarity))
            --core-similarity $quote(str($core_similarity))
            --shuffles $quote(str($advanced.shuffles))
            --seed $quote(str($advanced.seed))
            @FINISH@
    </token>
    <xml name="evidence_conserved_sites_inputs">
        <param argument="--alignment" type="data" format="maf,fasta,fasta.gz,txt" optional="false" label="Alignment" help="MAF or aligned FASTA, for example of promoters." />
        <param argument="--motifs" type="data" format="txt,fasta" optional="false" label="Motifs" help="JASPAR or MEME format, with the factors' gene names as motif names." />
        <param argument="--factors" type="text" value="" optional="true" label="Factors" help="Use only the motifs with these names or ids, separated by commas.">
            <expand macro="verbatim" />
        </param>
        <param argument="--reference" type="text" value="" optional="true" label="Reference species" help="The species whose sites are listed; by default the first.">
            <expand macro="verbatim" />
        </param>
        <param argument="--min-conserved" type="float" value="0.5" min="0" max="1" label="Least conserved share" help="The share of the other species that must have the site. 0 lists every site." />
        <param argument="--matrix-similarity" type="float" value="0.85" min="0.5" max="1" label="Matrix similarity" help="The least score of a site, from 0 to 1." />
        <param argument="--core-similarity" type="float" value="0.95" min="0" max="1" label="Core similarity" help="The least score of the motif's five most telling neighbouring positions." />
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--shuffles" type="integer" value="20" min="5" max="1000" label="Shuffled motifs" help="How many shuffles of each motif's positions to search for, as the control." />
            <param argument="--seed" type="integer" value="0" min="0" max="4294967295" label="Random seed" help="The same seed gives the same tables, at any number of threads." />
        </section>
    </xml>
    <token name="@EVIDENCE_INTERACTOME_COMMAND@">
        #set $tables = [('input', [$input]), ('mi-ontology', [$mi_ontology]), ('names', [$names])]
        @PREPARE@
        @GENELOOM@ evidence interactome
            --min-score $quote(str($min_score))
            $rescore
            --taxon $quote(str($taxon))
            $advanced.genetic
            --seed $quote(str($advanced.seed))
            --names-columns $quote(str($columns.names_columns))
            @FINISH@
    </token>
    <xml name="evidence_interactome_inputs">
        <param argument="--input" type="data" format="tabular,tabular.gz,tsv,txt" optional="false" label="Interaction database" help="PSI-MITAB (IntAct, BioGRID, iRefIndex), a BioGRID tab2 or tab3 file, or STRING's protein.links, as downloaded." />
        <param argument="--mi-ontology" type="data" format="obo,txt" optional="true" label="PSI-MI ontology" help="psi-mi.obo, needed to score MITAB rows that have no MIscore." />
        <param argument="--names" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="true" label="Gene names" help="Identifier and name in each row, such as STRING's protein.info." />
        <param argument="--min-score" type="float" value="0.3" min="0" max="1" label="Lowest score" help="Keep the pairs with at least this confidence." />
        <param argument="--rescore" type="boolean" truevalue="--rescore" falsevalue="" checked="false" label="Compute every MIscore" help="Score each pair from its evidence in this file, also if the file gives a score." />
        <param argument="--taxon" type="integer" value="0" min="0" max="2147483647" label="Species" help="The NCBI taxon of both partners, such as 9606. 0 takes the file's most frequent." />
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--genetic" type="boolean" truevalue="--genetic" falsevalue="" checked="false" label="Keep genetic interactions" help="Also count evidence that two genes interact in a phenotype, not as proteins." />
            <param argument="--seed" type="integer" value="0" min="0" max="4294967295" label="Random seed" help="The same seed gives the same tables, at any number of threads." />
        </section>
        <section name="columns" title="Columns of the input tables" expanded="false">
            <param argument="--names-columns" type="text" value="" optional="true" label="Gene names" help="Columns by header or number, if they lack the usual names: id=1,name=2">
                <expand macro="verbatim" />
            </param>
        </section>
    </xml>
    <token name="@FLOW_RUN_COMMAND@">
        #set $tables = [('interactome', [$interactome]), ('tf-targets', [$tf_targets]), ('hits', [$hits]), ('expression', [$expression])]
        @PREPARE@
        @GENELOOM@ flow run
            --gamma $quote(str($gamma))
            --randomizations $quote(str($randomizations))
            $directed
            $transit
            --changes $quote(str($changes))
            --expression-scale $quote(str($advanced.expression_scale))
            --sampling $quote(str($advanced.sampling))
            --noise-runs $quote(str($advanced.noise_runs))
            --noise $quote(str($advanced.noise))
            --exclude-proteins $quote(str($advanced.exclude_proteins))
            --exclude-factors $quote(str($advanced.exclude_factors))
            --cap $quote(str($advanced.cap))
            --interactome-scale $quote(str($advanced.interactome_scale))
            --tf-targets-scale $quote(str($advanced.tf_targets_scale))
            --export $quote(str($advanced.export))
            --seed $quote(str($advanced.seed))
            --interactome-columns $quote(str($columns.interactome_columns))
            --tf-targets-columns $quote(str($columns.tf_targets_columns))
            --hits-columns $quote(str($columns.hits_columns))
            --expression-columns $quote(str($columns.expression_columns))
            @FINISH@
    </token>
    <xml name="flow_run_inputs">
        <param argument="--interactome" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="false" label="Protein interactions" help="Two proteins in each row and, optionally, a confidence from 0 to 1." />
        <param argument="--tf-targets" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="true" label="Transcription factor targets" help="Factor, target gene and, optionally, a confidence. Without this table, flow ends at the responsive genes' own proteins, as in ResponseNet." />
        <param argument="--hits" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="false" label="Screen hits" help="Condition, gene and score, where larger is stronger. Only the gene is needed." />
        <param argument="--expression" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="false" label="Responsive genes" help="Condition, gene and log fold change of the selected genes. Only the gene is needed." />
        <param argument="--gamma" type="text" value="auto" optional="false" label="Gamma" help="The reward for each unit of flow; a larger one gives a larger network. auto takes the smallest that brings in every hit that can be connected.">
            <expand macro="verbatim" />
            <validator type="regex" message="Enter 'auto' or a number from 0 to 1000.">(?i)\s*(auto|[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)\s*$</validator>
        </param>
        <param argument="--randomizations" type="integer" value="100" min="0" max="10000" label="Randomisations" help="How many networks to build from random genes, as the control." />
        <param argument="--directed" type="boolean" truevalue="--directed" falsevalue="" checked="false" label="Interactions are directed" help="Flow runs only from the first protein of a row to the second. A row's own value in a 'directed' column comes first." />
        <param argument="--transit" type="boolean" truevalue="--transit" falsevalue="" checked="false" label="Paths may pass through hits" help="Let flow from one hit run through another." />
        <param argument="--changes" type="select" label="Expression changes to use" help="Use all responsive genes, or only those with a positive or a negative change.">
            <option value="both" selected="true">both</option>
            <option value="up">up</option>
            <option value="down">down</option>
        </param>
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--expression-scale" type="select" label="Scale of the expression changes" help="Log fold changes, or ratios, where 0.5 is a halving. auto takes ratios only for many positive values on both sides of 1 and none near it.">
                <option value="auto" selected="true">auto</option>
                <option value="log">log</option>
                <option value="ratio">ratio</option>
            </param>
            <param argument="--sampling" type="select" label="How random genes are drawn" help="Replace each input gene by one with about as many partners (degree), or by any (uniform).">
                <option value="degree" selected="true">degree</option>
                <option value="uniform">uniform</option>
            </param>
            <param argument="--noise-runs" type="integer" value="0" min="0" max="10000" label="Runs with noisy weights" help="How many networks to build from disturbed interaction weights, for a stability column." />
            <param argument="--noise" type="float" value="0.05" min="0" max="1" label="Weight noise" help="Standard deviation of the noise in those runs, as a share of each weight." />
            <param argument="--exclude-proteins" type="text" value="UBC" optional="true" label="Proteins to leave out" help="Names, separated by commas. Ubiquitin binds nearly everything and would carry most paths.">
                <expand macro="verbatim" />
            </param>
            <param argument="--exclude-factors" type="text" value="EP300" optional="true" label="Factors whose targets are ignored" help="Names, separated by commas. They stay in the interactome as proteins.">
                <expand macro="verbatim" />
            </param>
            <param argument="--cap" type="float" value="0.99" min="0.01" max="0.9999" label="Largest weight" help="Higher weights count as this one, so that no interaction is free." />
            <param argument="--interactome-scale" type="select" label="Scale of the interactome's weights" help="What the weights measure: a probability, a score up to 1000 as in STRING (permille), any strength, to be divided by the largest (relative), or a cost. auto recognises the first two.">
                <option value="auto" selected="true">auto</option>
                <option value="probability">probability</option>
                <option value="permille">permille</option>
                <option value="relative">relative</option>
                <option value="cost">cost</option>
            </param>
            <param argument="--tf-targets-scale" type="select" label="Scale of the factor targets' weights" help="What the weights measure: a probability, a score up to 1000 as in STRING (permille), any strength, to be divided by the largest (relative), or a cost. auto recognises the first two.">
                <option value="auto" selected="true">auto</option>
                <option value="probability">probability</option>
                <option value="permille">permille</option>
                <option value="relative">relative</option>
                <option value="cost">cost</option>
            </param>
            <param argument="--export" type="select" label="Export the full linear programme" help="Also write the programme for another solver, with a table of its variables.">
                <option value="none" selected="true">none</option>
                <option value="lp">lp</option>
                <option value="mps">mps</option>
            </param>
            <param argument="--seed" type="integer" value="0" min="0" max="4294967295" label="Random seed" help="The same seed gives the same tables, at any number of threads." />
        </section>
        <section name="columns" title="Columns of the input tables" expanded="false">
            <param argument="--interactome-columns" type="text" value="" optional="true" label="Protein interactions" help="Columns by header or number, if they lack the usual names: source=1,target=2,weight=5">
                <expand macro="verbatim" />
            </param>
            <param argument="--tf-targets-columns" type="text" value="" optional="true" label="Transcription factor targets" help="Columns by header or number, if they lack the usual names: source=1,target=2,weight=5">
                <expand macro="verbatim" />
            </param>
            <param argument="--hits-columns" type="text" value="" optional="true" label="Screen hits" help="Columns by header or number, if they lack the usual names: gene=Symbol,value=3">
                <expand macro="verbatim" />
            </param>
            <param argument="--expression-columns" type="text" value="" optional="true" label="Responsive genes" help="Columns by header or number, if they lack the usual names: gene=1,value=3">
                <expand macro="verbatim" />
            </param>
        </section>
    </xml>
    <token name="@ENRICH_LIST_COMMAND@">
        #set $tables = [('genes', [$genes]), ('gene-sets', [$gene_sets]), ('ontology', [$ontology]), ('annotations', [$annotations]), ('background', [$background])]
        @PREPARE@
        @GENELOOM@ enrich list
            --fdr $quote(str($fdr))
            --min-size $quote(str($min_size))
            --max-size $quote(str($max_size))
            --namespaces $quote(str($namespaces))
            --nodes $quote(str($nodes))
            --universe $quote(str($advanced.universe))
            --relations $quote(str($advanced.relations))
            --exclude-evidence $quote(str($advanced.exclude_evidence))
            --max-p $quote(str($advanced.max_p))
            --correct-for $quote(str($advanced.correct_for))
            --seed $quote(str($advanced.seed))
            --genes-columns $quote(str($columns.genes_columns))
            --gene-sets-columns $quote(str($columns.gene_sets_columns))
            --annotations-columns $quote(str($columns.annotations_columns))
            --background-columns $quote(str($columns.background_columns))
            @FINISH@
    </token>
    <xml name="enrich_list_inputs">
        <param argument="--genes" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx,zip" optional="false" label="Genes" help="A list of genes, a table with the module or condition of each, or a network's result folder or zip." />
        <param argument="--gene-sets" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="true" label="Gene sets" help="A GMT file, or a table of gene and term. Give this, or an ontology with annotations." />
        <param argument="--ontology" type="data" format="obo,txt" optional="true" label="Ontology" help="An OBO file, such as go-basic.obo." />
        <param argument="--annotations" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="true" label="Annotations" help="A GAF file, or a table of gene and term, for the ontology." />
        <param argument="--background" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx,zip" optional="true" label="Background" help="The genes that could have been in a list: any table of genes, or an edge table. Without it, a flow network's universe, or else all genes that have a term." />
        <param argument="--fdr" type="float" value="0.05" min="0" max="1" label="False discovery rate" help="A term is significant up to this q." />
        <param argument="--min-size" type="integer" value="2" min="1" max="1000000" label="Smallest term" help="Test terms with at least this many background genes." />
        <param argument="--max-size" type="integer" value="2000" min="1" max="1000000" label="Largest term" help="Test terms with at most this many background genes." />
        <param argument="--namespaces" type="text" value="" optional="true" label="Parts of the ontology" help="Names such as biological_process, separated by commas. Without any, all are tested.">
            <expand macro="verbatim" />
        </param>
        <param argument="--nodes" type="select" label="Genes of a flow network to test" help="All its proteins, or only the predicted ones, without your hits.">
            <option value="proteins" selected="true">proteins</option>
            <option value="predicted">predicted</option>
        </param>
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--universe" type="select" label="Background genes that count" help="all, or only those that have a term (annotated). auto takes annotated with an ontology, and all with gene sets, which often cover few genes.">
                <option value="auto" selected="true">auto</option>
                <option value="annotated">annotated</option>
                <option value="all">all</option>
            </param>
            <param argument="--relations" type="text" value="is_a,part_of" optional="true" label="Relations that pass genes upwards" help="Names, separated by commas. Bioconductor adds regulates, positively_regulates and negatively_regulates.">
                <expand macro="verbatim" />
            </param>
            <param argument="--exclude-evidence" type="text" value="ND" optional="true" label="Evidence codes to leave out" help="Codes, separated by commas. ND says that nothing is known; IEA is unreviewed.">
                <expand macro="verbatim" />
            </param>
            <param argument="--max-p" type="float" value="1.0" min="0" max="1" label="Largest p to list" help="Shortens the table of terms. The q-values stay the same." />
            <param argument="--correct-for" type="select" label="Terms that count as tests" help="all, or only those with a gene of the list (found), as in BiNGO, which gives q-values that are too small.">
                <option value="all" selected="true">all</option>
                <option value="found">found</option>
            </param>
            <param argument="--seed" type="integer" value="0" min="0" max="4294967295" label="Random seed" help="The same seed gives the same tables, at any number of threads." />
        </section>
        <section name="columns" title="Columns of the input tables" expanded="false">
            <param argument="--genes-columns" type="text" value="" optional="true" label="Genes" help="Columns by header or number, if they lack the usual names: gene=Symbol,list=Cluster">
                <expand macro="verbatim" />
            </param>
            <param argument="--gene-sets-columns" type="text" value="" optional="true" label="Gene sets" help="Columns by header or number, if they lack the usual names: gene=2,term=1">
                <expand macro="verbatim" />
            </param>
            <param argument="--annotations-columns" type="text" value="" optional="true" label="Annotations" help="Columns by header or number, if they lack the usual names: gene=2,term=3">
                <expand macro="verbatim" />
            </param>
            <param argument="--background-columns" type="text" value="" optional="true" label="Background" help="Columns by header or number, if they lack the usual names: gene=1">
                <expand macro="verbatim" />
            </param>
        </section>
    </xml>
    <token name="@ENRICH_RANKED_COMMAND@">
        #set $tables = [('genes', [$genes]), ('gene-sets', [$gene_sets]), ('ontology', [$ontology]), ('annotations', [$annotations]), ('background', [$background])]
        @PREPARE@
        @GENELOOM@ enrich ranked
            --fdr $quote(str($fdr))
            --min-size $quote(str($min_size))
            --max-size $quote(str($max_size))
            --namespaces $quote(str($namespaces))
            --order $quote(str($order))
            --universe $quote(str($advanced.universe))
            --relations $quote(str($advanced.relations))
            --exclude-evidence $quote(str($advanced.exclude_evidence))
            --max-p $quote(str($advanced.max_p))
            --seed $quote(str($advanced.seed))
            --genes-columns $quote(str($columns.genes_columns))
            --gene-sets-columns $quote(str($columns.gene_sets_columns))
            --annotations-columns $quote(str($columns.annotations_columns))
            --background-columns $quote(str($columns.background_columns))
            @FINISH@
    </token>
    <xml name="enrich_ranked_inputs">
        <param argument="--genes" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx,zip" optional="false" label="Ranked genes" help="All measured genes with a value each, or in order with the best first; or the result folder or zip of a flow network." />
        <param argument="--gene-sets" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="true" label="Gene sets" help="A GMT file, or a table of gene and term. Give this, or an ontology with annotations." />
        <param argument="--ontology" type="data" format="obo,txt" optional="true" label="Ontology" help="An OBO file, such as go-basic.obo." />
        <param argument="--annotations" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="true" label="Annotations" help="A GAF file, or a table of gene and term, for the ontology." />
        <param argument="--background" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx,zip" optional="true" label="Background" help="The genes that count; those without a rank tie for last place. Without it, the ranked genes, or a flow network's universe." />
        <param argument="--fdr" type="float" value="0.05" min="0" max="1" label="False discovery rate" help="A term is significant up to this q." />
        <param argument="--min-size" type="integer" value="2" min="1" max="1000000" label="Smallest term" help="Test terms with at least this many background genes." />
        <param argument="--max-size" type="integer" value="2000" min="1" max="1000000" label="Largest term" help="Test terms with at most this many background genes." />
        <param argument="--namespaces" type="text" value="" optional="true" label="Parts of the ontology" help="Names such as biological_process, separated by commas. Without any, all are tested.">
            <expand macro="verbatim" />
        </param>
        <param argument="--order" type="select" label="Which genes come first" help="Those with the largest, the smallest or the largest absolute value. auto takes the smallest if the column is named like a p-value or a rank, and else the largest.">
            <option value="auto" selected="true">auto</option>
            <option value="largest">largest</option>
            <option value="smallest">smallest</option>
            <option value="absolute">absolute</option>
        </param>
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--universe" type="select" label="Background genes that count" help="all, or only those that have a term (annotated). auto takes annotated with an ontology, and all with gene sets, which often cover few genes.">
                <option value="auto" selected="true">auto</option>
                <option value="annotated">annotated</option>
                <option value="all">all</option>
            </param>
            <param argument="--relations" type="text" value="is_a,part_of" optional="true" label="Relations that pass genes upwards" help="Names, separated by commas. Bioconductor adds regulates, positively_regulates and negatively_regulates.">
                <expand macro="verbatim" />
            </param>
            <param argument="--exclude-evidence" type="text" value="ND" optional="true" label="Evidence codes to leave out" help="Codes, separated by commas. ND says that nothing is known; IEA is unreviewed.">
                <expand macro="verbatim" />
            </param>
            <param argument="--max-p" type="float" value="1.0" min="0" max="1" label="Largest p to list" help="Shortens the table of terms. The q-values stay the same." />
            <param argument="--seed" type="integer" value="0" min="0" max="4294967295" label="Random seed" help="The same seed gives the same tables, at any number of threads." />
        </section>
        <section name="columns" title="Columns of the input tables" expanded="false">
            <param argument="--genes-columns" type="text" value="" optional="true" label="Ranked genes" help="Columns by header or number, if they lack the usual names: gene=1,value=3">
                <expand macro="verbatim" />
            </param>
            <param argument="--gene-sets-columns" type="text" value="" optional="true" label="Gene sets" help="Columns by header or number, if they lack the usual names: gene=2,term=1">
                <expand macro="verbatim" />
            </param>
            <param argument="--annotations-columns" type="text" value="" optional="true" label="Annotations" help="Columns by header or number, if they lack the usual names: gene=2,term=3">
                <expand macro="verbatim" />
            </param>
            <param argument="--background-columns" type="text" value="" optional="true" label="Background" help="Columns by header or number, if they lack the usual names: gene=1">
                <expand macro="verbatim" />
            </param>
        </section>
    </xml>
    <token name="@NETWORK_VIEW_COMMAND@">
        #set $tables = [('network', [$network]), ('nodes', [$nodes_table])]
        @PREPARE@
        @GENELOOM@ network view
            $directed
            --seed $quote(str($advanced.seed))
            --network-columns $quote(str($columns.network_columns))
            --nodes-columns $quote(str($columns.nodes_columns))
            @FINISH@
    </token>
    <xml name="network_view_inputs">
        <param argument="--network" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx,zip,json,cytoscapejson,sif,xml,xgmml" optional="false" label="Network" help="A result folder or its zip, an edge table, CX2, Cytoscape JSON, SIF, GraphML or XGMML." />
        <param name="nodes_table" argument="--nodes" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="true" label="Node attributes" help="A table with a node or gene in each row. Its other columns are added to the nodes." />
        <param argument="--directed" type="boolean" truevalue="--directed" falsevalue="" checked="false" label="Edges are directed" help="Every edge runs from its source to its target, unless it is marked as undirected." />
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--seed" type="integer" value="0" min="0" max="4294967295" label="Random seed" help="The same seed gives the same tables, at any number of threads." />
        </section>
        <section name="columns" title="Columns of the input tables" expanded="false">
            <param argument="--network-columns" type="text" value="" optional="true" label="Network" help="Columns by header or number, if they lack the usual names: source=1,target=2,weight=5">
                <expand macro="verbatim" />
            </param>
            <param argument="--nodes-columns" type="text" value="" optional="true" label="Node attributes" help="Columns by header or number, if they lack the usual names: id=Symbol">
                <expand macro="verbatim" />
            </param>
        </section>
    </xml>
    <token name="@NETWORK_CONVERT_COMMAND@">
        #set $tables = [('network', [$network]), ('nodes', [$nodes_table])]
        @PREPARE@
        @GENELOOM@ network convert
            $directed
            --to $quote(str($to))
            --seed $quote(str($advanced.seed))
            --network-columns $quote(str($columns.network_columns))
            --nodes-columns $quote(str($columns.nodes_columns))
            @FINISH@
    </token>
    <xml name="network_convert_inputs">
        <param argument="--network" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx,zip,json,cytoscapejson,sif,xml,xgmml" optional="false" label="Network" help="A result folder or its zip, an edge table, CX2, Cytoscape JSON, SIF, GraphML or XGMML." />
        <param name="nodes_table" argument="--nodes" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="true" label="Node attributes" help="A table with a node or gene in each row. Its other columns are added to the nodes." />
        <param argument="--directed" type="boolean" truevalue="--directed" falsevalue="" checked="false" label="Edges are directed" help="Every edge runs from its source to its target, unless it is marked as undirected." />
        <param argument="--to" type="select" label="Format" help="cyjs is Cytoscape JSON, and tables are nodes.tsv and edges.tsv. sif and spras cannot hold every column; a warning names those left out.">
            <option value="cx2" selected="true">cx2</option>
            <option value="cyjs">cyjs</option>
            <option value="sif">sif</option>
            <option value="graphml">graphml</option>
            <option value="xgmml">xgmml</option>
            <option value="spras">spras</option>
            <option value="tables">tables</option>
        </param>
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--seed" type="integer" value="0" min="0" max="4294967295" label="Random seed" help="The same seed gives the same tables, at any number of threads." />
        </section>
        <section name="columns" title="Columns of the input tables" expanded="false">
            <param argument="--network-columns" type="text" value="" optional="true" label="Network" help="Columns by header or number, if they lack the usual names: source=1,target=2,weight=5">
                <expand macro="verbatim" />
            </param>
            <param argument="--nodes-columns" type="text" value="" optional="true" label="Node attributes" help="Columns by header or number, if they lack the usual names: id=Symbol">
                <expand macro="verbatim" />
            </param>
        </section>
    </xml>
    <token name="@NETWORK_EXTRACT_COMMAND@">
        #set $tables = [('network', [$network]), ('nodes', [$nodes_table])]
        @PREPARE@
        @GENELOOM@ network extract
            $directed
            --condition $quote(str($condition))
            --threshold $quote(str($threshold))
            --genes $quote(str($genes))
            --radius $quote(str($radius))
            --top $quote(str($top))
            --by $quote(str($by))
            $ascending
            --seed $quote(str($advanced.seed))
            --network-columns $quote(str($columns.network_columns))
            --nodes-columns $quote(str($columns.nodes_columns))
            @FINISH@
    </token>
    <xml name="network_extract_inputs">
        <param argument="--network" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx,zip,json,cytoscapejson,sif,xml,xgmml" optional="false" label="Network" help="A result folder or its zip, an edge table, CX2, Cytoscape JSON, SIF, GraphML or XGMML." />
        <param name="nodes_table" argument="--nodes" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx" optional="true" label="Node attributes" help="A table with a node or gene in each row. Its other columns are added to the nodes." />
        <param argument="--directed" type="boolean" truevalue="--directed" falsevalue="" checked="false" label="Edges are directed" help="Every edge runs from its source to its target, unless it is marked as undirected." />
        <param argument="--condition" type="text" value="" optional="true" label="Conditions" help="Keep the edges of these conditions, separated by commas.">
            <expand macro="verbatim" />
        </param>
        <param argument="--threshold" type="text" value="none" optional="false" label="Threshold" help="Keep the edges that are at least this strong.">
            <expand macro="verbatim" />
            <validator type="regex" message="Enter 'none' or a number from -1e+300 to 1e+300.">(?i)\s*(none|[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)\s*$</validator>
        </param>
        <param argument="--genes" type="text" value="" optional="true" label="Genes" help="Keep the neighbourhood of these genes, separated by commas.">
            <expand macro="verbatim" />
        </param>
        <param argument="--radius" type="integer" value="1" min="0" max="100" label="Radius" help="How many edges the neighbourhood reaches from the genes, in either direction. 0 keeps only the edges among them." />
        <param argument="--top" type="integer" value="0" min="0" max="1000000000" label="Strongest edges" help="Keep this many edges, and any as strong as the last of them. 0 keeps all." />
        <param argument="--by" type="text" value="" optional="true" label="Column that measures strength" help="A numeric edge column. Further ones, after commas, break its ties. Without any it is the weight, except that the strongest edges of a flow network are those with the most flow.">
            <expand macro="verbatim" />
        </param>
        <param argument="--ascending" type="boolean" truevalue="--ascending" falsevalue="" checked="false" label="Smaller is stronger" help="Smaller values are stronger, as with a p-value or a rank." />
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--seed" type="integer" value="0" min="0" max="4294967295" label="Random seed" help="The same seed gives the same tables, at any number of threads." />
        </section>
        <section name="columns" title="Columns of the input tables" expanded="false">
            <param argument="--network-columns" type="text" value="" optional="true" label="Network" help="Columns by header or number, if they lack the usual names: source=1,target=2,weight=5">
                <expand macro="verbatim" />
            </param>
            <param argument="--nodes-columns" type="text" value="" optional="true" label="Node attributes" help="Columns by header or number, if they lack the usual names: id=Symbol">
                <expand macro="verbatim" />
            </param>
        </section>
    </xml>
    <token name="@NETWORK_COMPARE_COMMAND@">
        #set $tables = [('network', list($network or []))]
        @PREPARE@
        @GENELOOM@ network compare
            $directed
            --names $quote(str($names))
            --direction $quote(str($direction))
            $ignore_case
            --randomizations $quote(str($randomizations))
            --swaps $quote(str($advanced.swaps))
            --seed $quote(str($advanced.seed))
            --network-columns $quote(str($columns.network_columns))
            @FINISH@
    </token>
    <xml name="network_compare_inputs">
        <param argument="--network" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx,zip,json,cytoscapejson,sif,xml,xgmml" multiple="true" optional="false" label="Networks" help="A result folder or its zip, an edge table, CX2, Cytoscape JSON, SIF, GraphML or XGMML. Give two or more." />
        <param argument="--directed" type="boolean" truevalue="--directed" falsevalue="" checked="false" label="Edges are directed" help="Every edge runs from its source to its target, unless it is marked as undirected." />
        <param argument="--names" type="text" value="" optional="true" label="Names" help="A name for each network, separated by commas, in place of the files' names.">
            <expand macro="verbatim" />
        </param>
        <param argument="--direction" type="select" label="Direction of edges" help="Whether A to B differs from B to A (use) or not (ignore). auto uses the direction if each network is directed, or is a table whose sources and targets are largely separate.">
            <option value="auto" selected="true">auto</option>
            <option value="use">use</option>
            <option value="ignore">ignore</option>
        </param>
        <param argument="--ignore-case" type="boolean" truevalue="--ignore-case" falsevalue="" checked="false" label="Ignore letter case" help="Take names such as Myc and MYC for one gene." />
        <param argument="--randomizations" type="integer" value="100" min="0" max="100000" label="Randomisations" help="How often to shuffle the networks, as the control. Each gene keeps its degree." />
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--swaps" type="integer" value="5" min="1" max="1000" label="Swaps for each edge" help="How many exchanges of partners one shuffle tries, for each edge." />
            <param argument="--seed" type="integer" value="0" min="0" max="4294967295" label="Random seed" help="The same seed gives the same tables, at any number of threads." />
        </section>
        <section name="columns" title="Columns of the input tables" expanded="false">
            <param argument="--network-columns" type="text" value="" optional="true" label="Networks" help="Columns by header or number, if they lack the usual names: source=1,target=2,weight=5">
                <expand macro="verbatim" />
            </param>
        </section>
    </xml>
    <token name="@CYTOSCAPE_PUSH_OPTIONS@">
        --title $quote(str($title))
        $by_condition
        --timeout $quote(str($advanced.timeout))
        --columns $quote(str($columns.columns))
    </token>
    <xml name="cytoscape_push_options">
        <param argument="--title" type="text" value="" optional="true" label="Name in Cytoscape" help="By default, the network's own name.">
            <expand macro="verbatim" />
        </param>
        <param argument="--by-condition" type="boolean" truevalue="--by-condition" falsevalue="" checked="false" label="A subnetwork for each condition" help="Also make a subnetwork of each condition's edges, with the same style and layout." />
        <section name="advanced" title="Advanced options" expanded="false">
            <param argument="--timeout" type="float" value="300.0" min="0.1" max="86400" label="Time limit" help="Seconds that Cytoscape may take over one request." />
        </section>
        <section name="columns" title="Columns of the input tables" expanded="false">
            <param argument="--columns" type="text" value="" optional="true" label="Network" help="Columns by header or number, if they lack the usual names: source=1,target=2">
                <expand macro="verbatim" />
            </param>
        </section>
    </xml>
</macros>

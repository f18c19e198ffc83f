<!-- Made from geneloom_tools.cli.STEPS by `make wrappers`. Do not edit. -->
<macros>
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

<macros>
    <import>steps.xml</import>
    <token name="@TOOL_VERSION@">0.1.0</token>
    <token name="@VERSION_SUFFIX@">0</token>
    <token name="@PROFILE@">25.1</token>

    <!-- What every step imports. A wrapper adds the rest. -->
    <xml name="requirements">
        <requirements>
            <requirement type="package" version="3.12">python</requirement>
            <requirement type="package" version="4.15.0">beautifulsoup4</requirement>
            <requirement type="package" version="8.5.0">click</requirement>
            <requirement type="package" version="3.1.6">jinja2</requirement>
            <requirement type="package" version="1.6.0">joblib</requirement>
            <requirement type="package" version="0.6">lazy-loader</requirement>
            <requirement type="package" version="3.11.2">matplotlib-base</requirement>
            <requirement type="package" version="0.68.0">numba</requirement>
            <requirement type="package" version="2.5.4">numpy</requirement>
            <requirement type="package" version="3.0.6">pandas</requirement>
            <requirement type="package" version="12.3.0">pillow</requirement>
            <requirement type="package" version="0.6.1">python-calamine</requirement>
            <requirement type="package" version="1.18.1">scipy</requirement>
            <requirement type="package" version="4.70.1">tqdm</requirement>
            <yield/>
        </requirements>
        <required_files>
            <include type="prefix" path="lib/"/>
            <include type="prefix" path="tools/"/>
        </required_files>
    </xml>

    <!-- The library travels beside the wrappers. -s and -P keep the home and job folders off its path. -->
    <token name="@GENELOOM@">PYTHONPATH='$__tool_directory__/lib:$__tool_directory__/tools' python -sP -m geneloom_tools</token>

    <!-- The shared home keeps compiled kernels and the font list from one job to the next. -->
    <xml name="command" tokens="line">
        <version_command>@GENELOOM@ --version</version_command>
        <command detect_errors="exit_code" use_shared_home="true">@LINE@</command>
    </xml>

    <!-- Links each of $tables under its dataset's name, so that messages can name it. -->
    <token name="@PREPARE@"><![CDATA[
        #import re
        #from shlex import quote
        #set $links = []
        #for $role, $datasets in $tables
            #for $number, $dataset in enumerate(filter(None, $datasets))
                #set $folder = $role + (str($number + 1) if $number else '')
                #set $link = $folder + '/' + (re.sub(r'[^\w.-]+', '_', $dataset.element_identifier)[:60].strip('.') or 'table')
                #silent $links.append(($role, $link))
                mkdir '$folder' && ln -s '$dataset' '$link' &&
            #end for
        #end for
    ]]></token>
    <token name="@FINISH@"><![CDATA[
        #for $role, $link in $links
            --$role '$link'
        #end for
        --threads "\${GALAXY_SLOTS:-1}"
        --out result &&
        python -sP -m zipfile -c result.zip result/*
    ]]></token>

    <!-- Galaxy's sanitiser would turn NF-κB into NF-XB. Commands pass every value through shlex.quote instead. -->
    <xml name="verbatim">
        <sanitizer sanitize="false"/>
    </xml>

    <xml name="table" tokens="name,file,label">
        <data name="@NAME@" format="tabular" from_work_dir="result/@FILE@" label="${tool.name} on ${on_string}: @LABEL@"/>
    </xml>

    <!-- A step's datasets. Its own go in the middle; the report ends up on top of the history. -->
    <xml name="outputs">
        <data name="result" format="zip" from_work_dir="result.zip" label="${tool.name} on ${on_string}: all files"/>
        <yield/>
        <data name="report" format="html" from_work_dir="result/report.html" label="${tool.name} on ${on_string}: report"/>
    </xml>

    <xml name="network_outputs">
        <expand macro="outputs">
            <data name="cx2" format="json" from_work_dir="result/network.cx2" label="${tool.name} on ${on_string}: network for Cytoscape (CX2)"/>
            <expand macro="table" name="edges" file="edges.tsv" label="edges"/>
            <expand macro="table" name="nodes" file="nodes.tsv" label="nodes"/>
            <yield/>
            <data name="picture" format="png" from_work_dir="result/network.png" label="${tool.name} on ${on_string}: network picture"/>
        </expand>
    </xml>

    <!-- For tests: assertions on summary.json, at the top level of the zip. -->
    <xml name="assert_summary">
        <has_archive_member path="summary\.json">
            <yield/>
        </has_archive_member>
    </xml>

    <xml name="cytoscape_js_citation">
        <citation type="doi">10.1093/bioinformatics/btv557</citation>
    </xml>

    <token name="@NETWORK_INPUT_HELP@"><![CDATA[
A **network** is the **all files** zip of a geneloom tool that makes one, an edge table (source,
target and, optionally, a weight and other columns), or a file in CX2, Cytoscape JSON, SIF, GraphML
or XGMML. The content decides the format.
]]></token>
    <token name="@NODES_HELP@"><![CDATA[
**Node attributes** (optional) is a table with a gene in each row, such as fold changes. Its columns
are added to the nodes.
]]></token>
    <token name="@TABLES_HELP@"><![CDATA[
Tables may be tab-separated, comma-separated, gzipped or Excel (xlsx), with or without a header.
Columns are found by their usual names, or by position in a plain file of up to three columns.
Otherwise name them under *Columns of the input tables*. Use one kind of gene identifier throughout.
]]></token>
    <token name="@NETWORK_HELP@"><![CDATA[
- **report**: the findings and an interactive view of the network, on one page. If Galaxy shows its source text, download it and open it in a browser.
- **network picture**, **nodes** and **edges**: the network, drawn and as tables.
- **network for Cytoscape (CX2)**: the styled network. Download it and change the ending from ``.json`` to ``.cx2``.
- **all files**: the whole result folder as a zip, with every parameter and warning in ``summary.json``.
]]></token>
</macros>

<tool id="geneloom_cytoscape_push" name="geneloom cytoscape push" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>sends a network, with its style and layout, to your Cytoscape desktop</description>
    <macros>
        <import>macros.xml</import>
        <token name="@PUSH@"><![CDATA[
            #set $tables = [('network', [$network])]
            @PREPARE@
            @GENELOOM@ cytoscape push '$links[0][1]'
                --allowed '$allowed'
                --url $quote(str($url))
                @CYTOSCAPE_PUSH_OPTIONS@
                #if $image != 'none'
                    --image 'picture.$image'
                #end if
                > '$receipt'
            #if $image != 'none'
                && cp 'picture.$image' '$picture'
            #end if
        ]]></token>
    </macros>
    <edam_topics>
        <edam_topic>topic_0602</edam_topic>
    </edam_topics>
    <edam_operations>
        <edam_operation>operation_3925</edam_operation>
    </edam_operations>
    <expand macro="requirements"/>
    <expand macro="command" line="@PUSH@"/>
    <configfiles>
        <!-- The job checks the address against the table as it is now, whatever a form or a workflow has stored. -->
        <configfile name="allowed"><![CDATA[#slurp
#set $table = $__app__.tool_data_tables.get('geneloom_cytoscape', None)
#for $row in ($table.get_named_fields_list() if $table else [])
${'\t'.join([$row['name'], $row['value']])}
#end for
]]></configfile>
    </configfiles>
    <inputs>
        <param name="network" type="data" format="tabular,tabular.gz,tsv,csv,txt,xlsx,zip,json,cytoscapejson,sif,xml,xgmml" label="Network" help="A result's zip, an edge table, CX2, Cytoscape JSON, SIF, GraphML or XGMML."/>
        <param argument="--url" type="select" label="Your Cytoscape desktop" help="Choose only your own. If there is none to choose, the administrator has not allowed any address.">
            <options from_data_table="geneloom_cytoscape">
                <column name="name" index="0"/>
                <column name="value" index="1"/>
                <!-- Galaxy preselects the first entry, which must be nobody's desktop. -->
                <filter type="add_value" name="None chosen" value="" index="0"/>
            </options>
            <expand macro="verbatim"/>
        </param>
        <param argument="--image" type="select" label="Fetch Cytoscape's picture" help="This needs Cytoscape's FileTransfer app.">
            <option value="none" selected="true">no</option>
            <option value="png">as PNG</option>
            <option value="svg">as SVG</option>
            <option value="pdf">as PDF</option>
        </param>
        <expand macro="cytoscape_push_options"/>
    </inputs>
    <outputs>
        <data name="receipt" format="txt" label="${tool.name} on ${on_string}: what was sent"/>
        <data name="picture" format="png" label="${tool.name} on ${on_string}: Cytoscape's picture">
            <filter>image != 'none'</filter>
            <change_format>
                <when input="image" value="svg" format="svg"/>
                <when input="image" value="pdf" format="pdf"/>
            </change_format>
        </data>
    </outputs>
    <tests>
        <!-- These need tests/cyrest_double.py in the data table as "Test double". shed/check_push.py sees to that. -->
        <!-- A result's zip, with subnetworks, a picture, and shell characters in the title. -->
        <test expect_num_outputs="2">
            <param name="network" value="network/pathway.zip" ftype="zip"/>
            <param name="url" value="Test double"/>
            <param name="title" value="`NF-κB` $HOME"/>
            <param name="by_condition" value="true"/>
            <param name="image" value="png"/>
            <output name="receipt" ftype="txt">
                <assert_contents>
                    <has_line_matching expression="'`NF-κB` \$HOME' is in the Cytoscape at .*: 9 nodes, 9 edges, 2 subnetworks\."/>
                </assert_contents>
            </output>
            <output name="picture" ftype="png">
                <assert_contents>
                    <has_image_width min="1"/>
                </assert_contents>
            </output>
        </test>
        <!-- A CX2 file, with the defaults. -->
        <test expect_num_outputs="1">
            <param name="network" value="network/pathway.cx2" ftype="json"/>
            <param name="url" value="Test double"/>
            <output name="receipt">
                <assert_contents>
                    <has_line_matching expression="'pathway' is in the Cytoscape at .*: 9 nodes, 9 edges\."/>
                </assert_contents>
            </output>
        </test>
        <!-- No desktop is chosen for the user, even if only one is listed. -->
        <test expect_failure="true" expect_exit_code="1">
            <param name="network" value="network/pathway.tsv" ftype="tabular"/>
            <assert_stderr>
                <has_line_matching expression="Error: No address was chosen.*Test double.*"/>
                <has_n_lines max="2"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Use this tool to open a network in the Cytoscape on your own computer, with its attributes, style
and layout. Start Cytoscape 3.10 or later first. What you have open there stays open.

Galaxy can reach only the desktops that its administrator has listed, and all users see the same
list. Choose your own. In a workflow, leave that choice to be made at run time, or everyone who
runs the workflow will send their networks to you.

If your desktop is not listed, download the **network for Cytoscape (CX2)** dataset, change its
ending to ``.cx2``, and open it with *File, Import, Network from File*.

**Inputs**

@NETWORK_INPUT_HELP@

A CX2 file is sent as it is, with its own style. That of a large result holds only the part that
was drawn, so choose **all files** to send everything.

**Outputs**

- **what was sent**: the network's name and size, and where it went.
- **Cytoscape's picture**, if you ask for it.

The tool has been tested against a stand-in for Cytoscape, not against the program itself.
    ]]></help>
    <citations>
        <citation type="doi">10.1101/gr.1239303</citation>
    </citations>
</tool>

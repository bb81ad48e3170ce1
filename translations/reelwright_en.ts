<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>rw</name>
    <message numerus="yes">
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>%n stop(s) changed</source>
        <translation><numerusform>%n stop changed</numerusform><numerusform>%n stops changed</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>it has %n stop(s), and must have %1</source>
        <translation><numerusform>it has %n stop, and must have %1</numerusform><numerusform>it has %n stops, and must have %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/explanation.cpp"/>
        <source>%n cell(s) stuck from the spin before</source>
        <translation><numerusform>%n cell stuck from the spin before</numerusform><numerusform>%n cells stuck from the spin before</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/explanation.cpp"/>
        <source>The special symbol on %n reel(s)</source>
        <translation><numerusform>The special symbol on %n reel</numerusform><numerusform>The special symbol on %n reels</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>%n coin(s) held from the start</source>
        <translation><numerusform>%n coin held from the start</numerusform><numerusform>%n coins held from the start</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>Respin %1: %n coin(s)</source>
        <translation><numerusform>Respin %1: %n coin</numerusform><numerusform>Respin %1: %n coins</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>Respin %1: %n coin(s), back to %2</source>
        <translation><numerusform>Respin %1: %n coin, back to %2</numerusform><numerusform>Respin %1: %n coins, back to %2</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/formats/part_reader.cpp"/>
        <source>an entry is a number or [number, weight], but this list has %n item(s)</source>
        <translation><numerusform>an entry is a number or [number, weight], but this list has %n item</numerusform><numerusform>an entry is a number or [number, weight], but this list has %n items</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/formats/spin_reader.cpp"/>
        <source>an entry is an id or [id, weight], but this list has %n item(s)</source>
        <translation><numerusform>an entry is an id or [id, weight], but this list has %n item</numerusform><numerusform>an entry is an id or [id, weight], but this list has %n items</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine has one strip for every reel, so that of reel %1 is used for reel(s) %2 too</source>
        <translation><numerusform>the engine has one strip for every reel, so that of reel %1 is used for reel %2 too</numerusform><numerusform>the engine has one strip for every reel, so that of reel %1 is used for reels %2 too</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>the script seems endless: it was stopped at the limit of %n second(s)</source>
        <translation><numerusform>the script seems endless: it was stopped at the limit of %n second</numerusform><numerusform>the script seems endless: it was stopped at the limit of %n seconds</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>the line names %n row(s), but there are %1 reels</source>
        <translation><numerusform>the line names %n row, but there are %1 reels</numerusform><numerusform>the line names %n rows, but there are %1 reels</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>the table has %n column(s) of pays, not %1</source>
        <translation><numerusform>the table has %n column of pays, not %1</numerusform><numerusform>the table has %n columns of pays, not %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <source>symbols and weights come in pairs of columns, but the table has %n column(s)</source>
        <translation><numerusform>symbols and weights come in pairs of columns, but the table has %n column</numerusform><numerusform>symbols and weights come in pairs of columns, but the table has %n columns</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>The import adds %n symbol(s), not wild: %1.</source>
        <translation><numerusform>The import adds %n symbol, not wild: %1.</numerusform><numerusform>The import adds %n symbols, not wild: %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>The import removes %n rule(s) that the table does not have.</source>
        <translation><numerusform>The import removes %n rule that the table does not have.</numerusform><numerusform>The import removes %n rules that the table does not have.</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>the table is for %n reel(s), but the machine has %1</source>
        <translation><numerusform>the table is for %n reel, but the machine has %1</numerusform><numerusform>the table is for %n reels, but the machine has %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/machine.cpp"/>
        <source>cannot play %n line(s): the machine has no lines</source>
        <translation><numerusform>cannot play %n line: the machine has no lines</numerusform><numerusform>cannot play %n lines: the machine has no lines</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/part_validation.cpp"/>
        <source>heights are given for %n reel(s), but the machine has %1</source>
        <translation><numerusform>heights are given for %n reel, but the machine has %1</numerusform><numerusform>heights are given for %n reels, but the machine has %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>the pattern has %n position(s), but there are %1 reels</source>
        <translation><numerusform>the pattern has %n position, but there are %1 reels</numerusform><numerusform>the pattern has %n positions, but there are %1 reels</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the free spin has %n reel(s), but the machine has %1</source>
        <translation><numerusform>the free spin has %n reel, but the machine has %1</numerusform><numerusform>the free spin has %n reels, but the machine has %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>this spin has %n reel(s), but the machine has %1</source>
        <translation><numerusform>this spin has %n reel, but the machine has %1</numerusform><numerusform>this spin has %n reels, but the machine has %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/proofs/pins.cpp"/>
        <source>%n more key(s) changed</source>
        <translation><numerusform>%n more key changed</numerusform><numerusform>%n more keys changed</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/rules/window.cpp"/>
        <source>%n stop(s) given, but the machine needs %1: one per cell, reel by reel</source>
        <translation><numerusform>%n stop given, but the machine needs %1: one per cell, reel by reel</numerusform><numerusform>%n stops given, but the machine needs %1: one per cell, reel by reel</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/rules/window.cpp"/>
        <source>%n stop(s) given, but the machine needs %1: one per reel</source>
        <translation><numerusform>%n stop given, but the machine needs %1: one per reel</numerusform><numerusform>%n stops given, but the machine needs %1: one per reel</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>%n part(s)</source>
        <translation><numerusform>%n part</numerusform><numerusform>%n parts</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Solution %1: %n stop(s) edited</source>
        <translation><numerusform>Solution %1: %n stop edited</numerusform><numerusform>Solution %1: %n stops edited</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>%n line(s), bet %1</source>
        <translation><numerusform>%n line, bet %1</numerusform><numerusform>%n lines, bet %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>The target is met by editing %n stop(s)</source>
        <translation><numerusform>The target is met by editing %n stop</numerusform><numerusform>The target is met by editing %n stops</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>%n line(s)</source>
        <translation><numerusform>%n line</numerusform><numerusform>%n lines</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Recorded %n scenario(s).</source>
        <translation><numerusform>Recorded %n scenario.</numerusform><numerusform>Recorded %n scenarios.</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>%n line(s) × %1</source>
        <translation><numerusform>%n line × %1</numerusform><numerusform>%n lines × %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>After %Ln round(s)
Median: ≈%1
25–75%: ≈%2 to %3
5–95%: ≈%4 to %5</source>
        <translation><numerusform>After %Ln round
Median: ≈%1
25–75%: ≈%2 to %3
5–95%: ≈%4 to %5</numerusform><numerusform>After %Ln rounds
Median: ≈%1
25–75%: ≈%2 to %3
5–95%: ≈%4 to %5</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>After %Ln round(s)
≈%1 can play on</source>
        <translation><numerusform>After %Ln round
≈%1 can play on</numerusform><numerusform>After %Ln rounds
≈%1 can play on</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>After %Ln round(s)</source>
        <translation><numerusform>After %Ln round</numerusform><numerusform>After %Ln rounds</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>%n key(s) differ. Select one to see its effect alone.</source>
        <translation><numerusform>%n key differs.</numerusform><numerusform>%n keys differ. Select one to see its effect alone.</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/exchange/intake/piece.cpp"/>
        <source>%n file(s)</source>
        <translation><numerusform>%n file</numerusform><numerusform>%n files</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/exchange/intake/piece.cpp"/>
        <source>%n frame(s)</source>
        <translation><numerusform>%n frame</numerusform><numerusform>%n frames</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>there is no room for %n column(s) from reel %1 on</source>
        <translation><numerusform>there is no room for %n column from reel %1 on</numerusform><numerusform>there is no room for %n columns from reel %1 on</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/widgets/symbol_picker.cpp"/>
        <source>%n symbol(s)</source>
        <translation><numerusform>%n symbol</numerusform><numerusform>%n symbols</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>free spin(s)</source>
        <translation><numerusform>free spin</numerusform><numerusform>free spins</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/bonus/mine_times.cpp"/>
        <source>%1 × %2, %n mine(s)</source>
        <translation><numerusform>%1 × %2, %n mine</numerusform><numerusform>%1 × %2, %n mines</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 stays for the round's next spin, and walks %n reel(s) to the left.</source>
        <translation><numerusform>%1 stays for the round's next spin, and walks %n reel to the left.</numerusform><numerusform>%1 stays for the round's next spin, and walks %n reels to the left.</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 stays for the round's next spin, and walks %n reel(s) to the right.</source>
        <translation><numerusform>%1 stays for the round's next spin, and walks %n reel to the right.</numerusform><numerusform>%1 stays for the round's next spin, and walks %n reels to the right.</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%n free spin(s)</source>
        <translation><numerusform>%n free spin</numerusform><numerusform>%n free spins</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/show/feature_show.cpp"/>
        <source>%n FREE SPIN(S)</source>
        <translation><numerusform>%n FREE SPIN</numerusform><numerusform>%n FREE SPINS</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/show/feature_show.cpp"/>
        <source>%n round(s)</source>
        <translation><numerusform>%n round</numerusform><numerusform>%n rounds</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/show/feature_show.cpp"/>
        <source>+%n FREE SPIN(S)</source>
        <translation><numerusform>+%n FREE SPIN</numerusform><numerusform>+%n FREE SPINS</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/show/feature_show.cpp"/>
        <source>won in %n free spin(s)</source>
        <translation><numerusform>won in %n free spin</numerusform><numerusform>won in %n free spins</numerusform></translation>
    </message>
</context>
</TS>

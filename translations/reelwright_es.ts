<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<extra-origin>Model-translated from the English. No native speaker has reviewed it.</extra-origin>
<context>
    <name>rw</name>
    <message>
        <location filename="../app/gui/edit.cpp"/>
        <source>Open the editor</source>
        <translation>Abrir el editor</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>%1 in the theme %2, edition %3</source>
        <translation>%1 con el tema %2, edición %3</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>%1 in the theme %2, with its own maths</source>
        <translation>%1 con el tema %2 y sus propias matemáticas</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>-o takes a folder, or a name that ends in .tar.gz</source>
        <translation>-o espera una carpeta o un nombre que termine en .tar.gz</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <location filename="../app/gui/export_luanti.cpp"/>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>For game: one more machine, which makes it an arcade; repeatable</source>
        <translation>Para game: una máquina más, con lo que se crea un salón; se puede repetir</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>For game: the name of the launcher and the lobby (default: the machine's)</source>
        <translation>Para game: el nombre del lanzador y del vestíbulo (por defecto, el de la máquina)</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>Wrote %1 (%2 MB). To play, open %3 in it.</source>
        <translation>Se escribió %1 (%2 MB). Para jugar, abre %3 en su interior.</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>an arcade holds at most %1 machines</source>
        <translation>un salón admite como máximo %1 máquinas</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>none of these machines has the edition %1</source>
        <translation>ninguna de estas máquinas tiene la edición %1</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <source>none of these machines has the theme %1</source>
        <translation>ninguna de estas máquinas tiene el tema %1</translation>
    </message>
    <message>
        <location filename="../app/gui/export_game.cpp"/>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>the export was interrupted, and nothing was written</source>
        <translation>se interrumpió la exportación y no se escribió nada</translation>
    </message>
    <message>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>%1: the Minislots engine would not play this machine as designed:</source>
        <translation>%1: el motor de Minislots no jugaría esta máquina tal como está diseñada:</translation>
    </message>
    <message>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>--to luanti-game needs --engine DIR, the folder of your copy of the Minislots engine</source>
        <translation>--to luanti-game necesita --engine DIR, la carpeta de tu copia del motor de Minislots</translation>
    </message>
    <message>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>Export to Luanti even if the Minislots engine would pay differently</source>
        <translation>Exportar a Luanti aunque el motor de Minislots pague de otra manera</translation>
    </message>
    <message>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>For luanti-game: your copy of the Minislots engine, or its modpack</source>
        <translation>Para luanti-game: tu copia del motor de Minislots, o su modpack</translation>
    </message>
    <message>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>Nothing was written. Add --approximate to export it with these differences.</source>
        <translation>No se escribió nada. Añade --approximate para exportarla con estas diferencias.</translation>
    </message>
    <message>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>Wrote %1, with these differences:</source>
        <translation>Se escribió %1, con estas diferencias:</translation>
    </message>
    <message>
        <location filename="../app/gui/export_luanti.cpp"/>
        <source>Wrote %1. The engine pays it exactly as designed.</source>
        <translation>Se escribió %1. El motor paga exactamente como se diseñó.</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <location filename="../editor/exchange/video/film.cpp"/>
        <source>%1 cannot be played: %2</source>
        <translation>no se puede jugar %1: %2</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>--size takes WxH, such as 1280x720, with sides from 1 to %1, not %2</source>
        <translation>--size lleva WxH, como 1280x720, con lados de 1 a %1, no %2</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>Film a small win, anticipation, each feature and a large win</source>
        <translation>Grabar una ganancia pequeña, la expectación, cada función y una ganancia grande</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>Film the round that this seed draws; may be repeated</source>
        <translation>Grabar la ronda que sortea esta semilla; se puede repetir</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>Film this saved round; may be repeated</source>
        <translation>Grabar esta ronda guardada; se puede repetir</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Filming</source>
        <translation>Grabando</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>Frames a second (default: 30, or 20 for a GIF)</source>
        <translation>Fotogramas por segundo (por defecto: 30, o 20 en un GIF)</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>Print how far each stage of a video is to standard error, in lines such as 42%</source>
        <translation>Escribir el avance de cada fase del vídeo en la salida de errores, en líneas como 42%</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>no round with the feature %1 was found</source>
        <translation>no se encontró ninguna ronda con la función %1</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>the machine has no scenario %1</source>
        <translation>la máquina no tiene el caso %1</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>the mode %1 starts a feature in place of the paid spin</source>
        <translation>el modo %1 inicia una función en lugar de la tirada de pago</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>the scenario %1 is of the edition %2, which --edition chooses</source>
        <translation>el caso %1 es de la edición %2, que se elige con --edition</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>the sides of an MP4 are even, so this one is %1x%2; WebM and GIF take any size</source>
        <translation>los lados de un MP4 son pares, así que este mide %1x%2; WebM y GIF admiten cualquier tamaño</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <source>the work was interrupted, and nothing was written</source>
        <translation>se interrumpió el trabajo y no se escribió nada</translation>
    </message>
    <message>
        <location filename="../app/gui/filming.cpp"/>
        <location filename="../app/play/startup.cpp"/>
        <source>warning: %1</source>
        <translation>advertencia: %1</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>--rules takes engine or documented, not %1</source>
        <translation>--rules lleva engine o documented, no %1</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Bet</source>
        <translation>Apuesta</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Documented RTP</source>
        <translation>RTP según el manual</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Engine RTP</source>
        <translation>RTP del motor</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Its bonus needs a fork of the engine, which pays as --rules documented does.</source>
        <translation>Su bono necesita una bifurcación del motor, que paga como lo hace --rules documented.</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Make a machine from a Minislots mod's folder or init.lua</source>
        <translation>Crear una máquina a partir de la carpeta o el init.lua de un mod de Minislots</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Not carried over:</source>
        <translation>No se trasladó:</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Pay as the engine does, or as its manual says (default: as the mod is written for)</source>
        <translation>Pagar como el motor o como dice su manual (por defecto: como prevé el mod)</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>The mod also has %1: choose with --machine.</source>
        <translation>El mod también tiene %1: elige con --machine.</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>The new or empty folder to write</source>
        <translation>La carpeta nueva o vacía que se escribirá</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Which of the mod's machines (default: the first)</source>
        <translation>Cuál de las máquinas del mod (por defecto: la primera)</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Wrote %1 to %2. It pays as the engine does.</source>
        <translation>Se escribió %1 en %2. Paga como el motor.</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>Wrote %1 to %2. It pays as the manual says.</source>
        <translation>Se escribió %1 en %2. Paga como dice el manual.</translation>
    </message>
    <message>
        <location filename="../app/gui/import.cpp"/>
        <source>the import was interrupted, and nothing was written</source>
        <translation>se interrumpió la importación y no se escribió nada</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>%1: a lone JSON file has no room for art; put it in a folder as machine.json</source>
        <translation>%1: un archivo JSON suelto no tiene sitio para el arte; ponlo en una carpeta como machine.json</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>%1: there are no files in this folder</source>
        <translation>%1: no hay archivos en esta carpeta</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>%1: this is not a folder that can be read</source>
        <translation>%1: no es una carpeta que se pueda leer</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>%1: warning: %2</source>
        <translation>%1: aviso: %2</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Changed</source>
        <comment>a file that is imported again</comment>
        <translation>Cambiado</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>Files that have a place: %1 of %2.</source>
        <translation>Archivos con sitio: %1 de %2.</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>Give a theme the pictures, sounds and fonts of a folder</source>
        <translation>Dar a un tema las imágenes, los sonidos y las fuentes de una carpeta</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>New</source>
        <comment>a file that is imported for the first time</comment>
        <translation>Nuevo</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>Not used</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Same</source>
        <comment>a file that is imported again</comment>
        <translation>Igual</translation>
    </message>
    <message>
        <location filename="../app/gui/import_art.cpp"/>
        <source>The machine to change</source>
        <translation>La máquina que se cambia</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>--%1 is for a picture, and does not go with a video</source>
        <translation>--%1 es para una imagen y no sirve con un vídeo</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>--%1 is for a video, whose name ends in .mp4, .webm or .gif</source>
        <translation>--%1 es para un vídeo, cuyo nombre termina en .mp4, .webm o .gif</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>--time takes milliseconds from 0 to %1, not %2</source>
        <translation>--time admite milisegundos de 0 a %1, no %2</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>Draw or film what the player sees</source>
        <translation>Dibujar o grabar lo que ve el jugador</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>How long after the screen's start (default: a still, without motion)</source>
        <translation>Cuánto tiempo tras el inicio de la pantalla (por defecto: una imagen fija, sin movimiento)</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>In pixels; the shape chooses the layout (default: the stage's size)</source>
        <translation>En píxeles; la forma elige la disposición (por defecto: el tamaño del escenario)</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>The picture (.png) or video (.mp4, .webm or .gif) to write</source>
        <translation>La imagen (.png) o el vídeo (.mp4, .webm o .gif) que se escribirá</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <source>game (the default), spinning, line_win, scatter_win, big_win, anticipation, intro, outro, banner, free_spins, mechanics, wheel, pick, hold_and_spin, minefield, script, choice, jackpot, paytable, rules, paylines, cash, voucher, admin, menu, autoplay, recall, scores, notice, buy, or a moment such as tier:mega</source>
        <translation>game (por defecto), spinning, line_win, scatter_win, big_win, anticipation, intro, outro, banner, free_spins, mechanics, wheel, pick, hold_and_spin, minefield, script, choice, jackpot, paytable, rules, paylines, cash, voucher, admin, menu, autoplay, recall, scores, notice, buy o un momento como tier:mega</translation>
    </message>
    <message>
        <location filename="../app/gui/render.cpp"/>
        <location filename="../editor/exchange/luanti/texture_set.cpp"/>
        <location filename="../editor/exchange/video/film.cpp"/>
        <source>the picture could not be drawn</source>
        <translation>no se pudo dibujar la imagen</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>--%1 needs --showreel, --seed or --scenario</source>
        <translation>--%1 necesita --showreel, --seed o --scenario</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>-o takes a name that ends in .xlsx, .pdf or .html, not %1</source>
        <translation>-o lleva un nombre que termine en .xlsx, .pdf o .html, no %1</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>Analysing</source>
        <translation>Analizando</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>Of the video, in pixels; the shape chooses the layout</source>
        <translation>Del vídeo, en píxeles; la forma decide la disposición</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>The file to write, ending in .xlsx, .pdf or .html</source>
        <translation>El archivo que se escribirá, terminado en .xlsx, .pdf o .html</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>Write the PAR sheet, or a page with a video and the rules too</source>
        <translation>Escribir la hoja PAR, o una página que incluya también un vídeo y las reglas</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>only a report whose name ends in .html can hold a video</source>
        <translation>solo un informe cuyo nombre termine en .html puede contener un vídeo</translation>
    </message>
    <message>
        <location filename="../app/gui/report.cpp"/>
        <source>the report was interrupted, and nothing was written</source>
        <translation>se interrumpió el informe y no se escribió nada</translation>
    </message>
    <message>
        <location filename="../app/play/play.cpp"/>
        <source>--edition needs a machine; in the lobby, the admin screen of each chooses its edition</source>
        <translation>--edition necesita una máquina; en el vestíbulo, la pantalla de administración de cada una elige su edición</translation>
    </message>
    <message>
        <location filename="../app/play/play.cpp"/>
        <source>--theme needs a machine; in the lobby, each card has its own choice of theme</source>
        <translation>--theme necesita una máquina; en la sala, cada tarjeta tiene su propia elección de tema</translation>
    </message>
    <message>
        <location filename="../app/play/play.cpp"/>
        <source>Open the player: the lobby, or that machine</source>
        <translation>Abrir el juego: la sala o esa máquina</translation>
    </message>
    <message>
        <location filename="../app/play/play.cpp"/>
        <source>The profile's folder (default: the last profile used)</source>
        <translation>La carpeta del perfil (por defecto: el último usado)</translation>
    </message>
    <message>
        <location filename="../app/play/startup.cpp"/>
        <source>The machine cannot be opened</source>
        <translation>No se puede abrir la máquina</translation>
    </message>
    <message>
        <location filename="../app/play/startup.cpp"/>
        <source>The theme, by its folder's name (default: the machine's own)</source>
        <translation>El tema, por el nombre de su carpeta (por defecto: el de la máquina)</translation>
    </message>
    <message>
        <location filename="../app/play/startup.cpp"/>
        <source>reelwright %1 needs a display, and none could be opened. Start it from a desktop, or set DISPLAY or WAYLAND_DISPLAY; every command but edit and play works without one.</source>
        <translation>reelwright %1 necesita una pantalla y no se pudo abrir ninguna. Inícialo desde un escritorio, o define DISPLAY o WAYLAND_DISPLAY; todos los comandos salvo edit y play funcionan sin ella.</translation>
    </message>
    <message>
        <location filename="../app/play/startup.cpp"/>
        <source>there is no theme %1 among %2</source>
        <translation>no existe el tema %1 entre %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/analyser.cpp"/>
        <location filename="../core/analysis/whole/stacked_analysis.cpp"/>
        <source>exact analysis needs more than its memory budget of %1 MB; allow more, or let it simulate</source>
        <translation>el análisis exacto necesita más de los %1 MB de memoria permitidos; permite más o deja que simule</translation>
    </message>
    <message>
        <location filename="../core/analysis/analyser.cpp"/>
        <source>exact analysis of this machine would take more than a year; let it simulate</source>
        <translation>el análisis exacto de esta máquina tardaría más de un año; deja que simule</translation>
    </message>
    <message>
        <location filename="../core/analysis/analyser.cpp"/>
        <location filename="../core/analysis/whole/stacked_analysis.cpp"/>
        <source>the odds of %1 can only be simulated</source>
        <translation>las probabilidades de %1 solo se pueden simular</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>%1: only balancing by strips aims at this.</source>
        <translation>%1: solo se persigue al equilibrar con las tiras.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>%1: the nearest found is %2, for a target of %3.</source>
        <translation>%1: lo más cercano es %2, para un objetivo de %3.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>Analysing the machine as it is</source>
        <translation>Analizando la máquina actual</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>Analysing the result</source>
        <translation>Analizando el resultado</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>Nothing starts %1. Put enough of its symbols on the strips.</source>
        <translation>Nada inicia %1. Pon suficientes símbolos suyos en las tiras.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>The cost of %1 may not be tuned.</source>
        <translation>El coste de %1 no se puede ajustar.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>The machine has no targets.</source>
        <translation>La máquina no tiene objetivos.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>The price of %1 is rounded to a hundredth.</source>
        <translation>El precio de %1 se redondea a centésimas.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>The targets contradict each other: %1.</source>
        <translation>Los objetivos se contradicen: %1.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/balance.cpp"/>
        <source>Working out every button</source>
        <translation>Calculando todos los botones</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_pays.cpp"/>
        <source>No rule has a pay to change.</source>
        <translation>Ninguna regla tiene un pago que cambiar.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_pays.cpp"/>
        <source>Pays must be whole numbers from 1, multiples of 5 above 20, in their old order. Balancing by scale or by strips has finer steps.</source>
        <translation>Los pagos deben ser enteros desde 1, múltiplos de 5 por encima de 20, y mantener su orden. Equilibrar por escala o por tiras da pasos más finos.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_pays.cpp"/>
        <source>Pays must be whole steps of %1 of the stake, in their old order. A smaller step has more to offer.</source>
        <translation>Los pagos deben ser pasos enteros de %1 de la apuesta total, en su orden anterior. Un paso menor ofrece más opciones.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_pays.cpp"/>
        <source>The pays that would be needed are over the limit of a win.</source>
        <translation>Los pagos necesarios superan el límite de una ganancia.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_pays.cpp"/>
        <source>The prizes of bonus rounds return %1 by themselves, and are not changed.</source>
        <translation>Los premios de las rondas de bono ya devuelven %1 por sí solos, y no se cambian.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_scale.cpp"/>
        <source>Each win is rounded to a hundredth, so the RTP rises in steps as the scale does. A larger bet makes the steps smaller.</source>
        <translation>Cada ganancia se redondea a centésimas, así que el RTP sube a saltos con la escala. Una apuesta mayor reduce los saltos.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_scale.cpp"/>
        <source>Nothing wins at this button, so there is nothing to scale.</source>
        <translation>Con este botón no gana nada, así que no hay nada que escalar.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>Balancing by strips does not work with %1. Balance by pays or by scale.</source>
        <translation>El ajuste por tiras no funciona con esto: %1. Ajuste por premios o por escala.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>Every reel is locked.</source>
        <translation>Todos los rodillos están bloqueados.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>Scatters must be %1 stops apart.</source>
        <translation>Los scatters deben estar a %1 paradas de distancia.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>Stacks must keep their sizes.</source>
        <translation>Las pilas deben conservar su tamaño.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>The length of the strips is limited.</source>
        <translation>La longitud de las tiras está limitada.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>The pays are fixed, and each reel keeps its own set of symbols.</source>
        <translation>Los pagos son fijos y cada rodillo conserva su conjunto de símbolos.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>The search reached its limit of time. Balance by scale or by pays first, so that the strips have less far to go.</source>
        <translation>La búsqueda llegó a su límite de tiempo. Equilibra primero por escala o por pagos, para que las tiras tengan menos que corregir.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>The search reached its limit of work; another seed may come nearer.</source>
        <translation>La búsqueda llegó a su límite de trabajo; otra semilla podría acercarse más.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>The targets may pull against each other with these pays.</source>
        <translation>Con estos pagos, los objetivos pueden ser incompatibles.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>These reels are locked: %1.</source>
        <translation>Estos rodillos están bloqueados: %1.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>These strips are locked: %1.</source>
        <translation>Estas tiras están bloqueadas: %1.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>These symbols are locked: %1.</source>
        <translation>Estos símbolos están bloqueados: %1.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>This machine's spins take too long for its strips to be searched in time. Balance it by scale or by pays.</source>
        <translation>Las tiradas de esta máquina tardan demasiado para buscar sus tiras a tiempo. Equilíbrala por escala o por pagos.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>Weights may not change.</source>
        <translation>Los pesos no pueden cambiar.</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/by_strips.cpp"/>
        <source>Within the constraints, a feature never ends or a win is over the limit.</source>
        <translation>Con estas restricciones, una función no termina nunca o una ganancia supera el límite.</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>%n stop(s) changed</source>
        <translation><numerusform>%n parada cambiada</numerusform><numerusform>%n paradas cambiadas</numerusform></translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>cost</source>
        <translation>coste</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>length</source>
        <translation>longitud</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>machine</source>
        <translation>máquina</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>order</source>
        <translation>orden</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <location filename="../core/theme/markup.cpp"/>
        <source>pay</source>
        <translation>pago</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>pay for %1</source>
        <translation>pago por %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>pay scale</source>
        <translation>escala de pagos</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>rule %1</source>
        <translation>regla %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>rule %1 of %2</source>
        <translation>regla %1 de %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>stops</source>
        <translation>paradas</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/changes.cpp"/>
        <source>weight of %1</source>
        <translation>peso de %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>%1 cannot be laid out in stacks of %2</source>
        <translation>%1 no se puede colocar en pilas de %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>%1 is locked, so it stays as it is although it breaks the other constraints</source>
        <translation>el %1 está bloqueado, así que se queda como está aunque incumple las demás restricciones</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>%1 stands in a stack of %2, and must stand in %3</source>
        <translation>%1 está en una pila de %2, y debe estar en una de %3</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>a locked spin has no reel %1 of its own</source>
        <translation>una tirada bloqueada no tiene un rodillo %1 propio</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>it has %n stop(s), and must have %1</source>
        <translation><numerusform>tiene %n parada y debe tener %1</numerusform><numerusform>tiene %n paradas y debe tener %1</numerusform></translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>its scatters are less than %1 stops apart</source>
        <translation>sus scatters están a menos de %1 paradas</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>its scatters cannot be laid out %1 stops apart</source>
        <translation>sus scatters no se pueden colocar a %1 paradas de distancia</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>reel %1</source>
        <translation>rodillo %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>reel %1 of %2</source>
        <translation>rodillo %1 de %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>the distance between scatters was not applied: these strips have no scatters, other than those that tumble</source>
        <translation>no se aplicó la distancia entre scatters: estas tiras no tienen scatters, salvo los que caen en cascada</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <source>the scatter %1 cannot both stand in stacks of %2 and be %3 stops apart from every other; leave out its stacks or the distance</source>
        <translation>el scatter %1 no puede ir en pilas de %2 y a la vez estar a %3 paradas de todos los demás; quita sus pilas o la distancia</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>unknown feature %1</source>
        <translation>función desconocida %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/constraints.cpp"/>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/machine/machine.cpp"/>
        <source>unknown mode %1</source>
        <translation>modo desconocido %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/review/figure_list.cpp"/>
        <location filename="../editor/exchange/report/report.cpp"/>
        <location filename="../editor/widgets/number_text.cpp"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <location filename="../qml/lobby/ArcadeSlider.qml"/>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/review/odds_view.cpp"/>
        <location filename="../editor/balance/goal_table.cpp"/>
        <location filename="../editor/exchange/report/report.cpp"/>
        <location filename="../editor/exchange/report/xlsx_writer.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <location filename="../editor/widgets/number_text.cpp"/>
        <source>1 in %1</source>
        <translation>1 de %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>Feature frequency</source>
        <translation>Frecuencia de funciones</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>Frequency of %1</source>
        <translation>Frecuencia de %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/review/figure_list.cpp"/>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Hit frequency</source>
        <translation>Frecuencia de aciertos</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>Odds of %1× or more</source>
        <translation>Frecuencia de %1× o más</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>Part of %1</source>
        <translation>Parte de %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>Part of the base game</source>
        <translation>Parte del juego base</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/review/figure_list.cpp"/>
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <location filename="../editor/figures/wins_page.cpp"/>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>RTP</source>
        <translation>RTP</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>RTP of the mode %1</source>
        <translation>RTP del modo %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/review/figure_list.cpp"/>
        <source>Volatility</source>
        <translation>Volatilidad</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <location filename="../core/review/figure_list.cpp"/>
        <location filename="../editor/exchange/report/report.cpp"/>
        <location filename="../editor/exchange/report/xlsx_writer.cpp"/>
        <location filename="../editor/widgets/number_text.cpp"/>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>the machine has no features</source>
        <translation>la máquina no tiene funciones</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>the parts add up to %1, but the RTP is to be %2</source>
        <translation>las partes suman %1, pero el RTP debe ser %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>the target must be a fraction above 0 and up to %1, where 0.95 is 95%</source>
        <translation>el objetivo debe ser una fracción mayor que 0 y de hasta %1, donde 0.95 es el 95 %</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>the target must be above 0 and up to %1 stakes</source>
        <translation>el objetivo debe ser mayor que 0 y de hasta %1 apuestas totales</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/goals.cpp"/>
        <source>the win must be above 0 and up to %1 stakes</source>
        <translation>la ganancia debe ser mayor que 0 y de hasta %1 apuestas totales</translation>
    </message>
    <message>
        <location filename="../core/analysis/balance/strip_builder.cpp"/>
        <location filename="../core/analysis/balance/strip_editor.cpp"/>
        <source>The constraints cannot be kept on %1: %2.</source>
        <translation>No se pueden cumplir las restricciones en %1: %2.</translation>
    </message>
    <message>
        <location filename="../core/analysis/breakdown.cpp"/>
        <location filename="../core/review/figure_list.cpp"/>
        <location filename="../editor/charts/flow_panel.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Taken by the cap</source>
        <translation>Recortado por el tope</translation>
    </message>
    <message>
        <location filename="../core/analysis/button_returns.cpp"/>
        <source>%1, mode %2</source>
        <translation>%1, modo %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/button_returns.cpp"/>
        <location filename="../editor/charts/desk_panel.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>bet %1</source>
        <translation>apuesta %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/button_returns.cpp"/>
        <location filename="../editor/charts/desk_panel.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>lines %1, bet %2</source>
        <translation>líneas %1, apuesta %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/button_returns.cpp"/>
        <source>the machine returns 100% or more at %1 of its %2 buttons: up to %3% (%4)</source>
        <translation>la máquina devuelve el 100 % o más en %1 de sus %2 botones: hasta el %3 % (%4)</translation>
    </message>
    <message>
        <location filename="../core/analysis/button_returns.cpp"/>
        <source>the machine returns 100% or more at %1 of its %2 buttons: up to %3% (%4), by simulation</source>
        <translation>la máquina devuelve el 100 % o más en %1 de sus %2 botones: hasta el %3 % (%4), según la simulación</translation>
    </message>
    <message>
        <location filename="../core/analysis/round/branching.cpp"/>
        <source>%1 never ends on average, because it leads to %2, which never ends</source>
        <translation>%1 no termina nunca en promedio, porque lleva a %2, que no termina nunca</translation>
    </message>
    <message>
        <location filename="../core/analysis/round/branching.cpp"/>
        <source>%1 never ends on average: %2 start one another at least as fast as they are played; make those triggers rarer or shorter</source>
        <translation>%1 no termina nunca en promedio: %2 se inician entre sí al menos tan rápido como se juegan; haz esas activaciones más raras o más cortas</translation>
    </message>
    <message>
        <location filename="../core/analysis/round/branching.cpp"/>
        <source>%1 never ends on average: each of its spins starts %2 more, and that must be below 1; make the retrigger rarer or shorter</source>
        <translation>%1 no termina nunca en promedio: cada una de sus tiradas inicia %2 más, y debe ser menos de 1; haz la reactivación más rara o más corta</translation>
    </message>
    <message>
        <location filename="../core/analysis/round/endless.cpp"/>
        <source>%1 may never end; a round is ended after %2 plays. most_plays sets a limit of your own</source>
        <translation>puede que %1 no termine nunca; una ronda se corta tras %2 jugadas. most_plays fija un límite propio</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <source>%1 (rule %2)</source>
        <translation>%1 (regla %2)</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <location filename="../core/features/wheel/wheel.cpp"/>
        <source>%1 stops on wedge %2</source>
        <translation>%1 se detiene en el sector %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <location filename="../core/analysis/search/sights.cpp"/>
        <source>%1, in %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/charts/flow_panel.cpp"/>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <location filename="../qml/bonus/MineReading.qml"/>
        <location filename="../qml/lobby/ArcadeStepper.qml"/>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <source>A coin of %1, in %2</source>
        <translation>Una moneda de %1, en %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <source>A full screen in %1</source>
        <translation>Una pantalla completa en %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <source>A retrigger of %1</source>
        <translation>Una reactivación de %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <source>A round in the mode %1</source>
        <translation>Una ronda en el modo %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <source>A round that reaches the cap</source>
        <translation>Una ronda que alcanza el tope</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <location filename="../core/analysis/search/sights.cpp"/>
        <location filename="../editor/exchange/video/showreel.cpp"/>
        <source>The feature %1</source>
        <translation>La función %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <location filename="../core/features/explanation.cpp"/>
        <source>The variant %1</source>
        <translation>La variante %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/round_goal.cpp"/>
        <location filename="../core/features/explanation.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <location filename="../core/analysis/search/sights.cpp"/>
        <source>The feature %1, paying %2</source>
        <translation>La función %1, con un pago de %2</translation>
    </message>
    <message>
        <location filename="../core/analysis/sessions.cpp"/>
        <source>A bankroll of %1 does not cover one stake of %2.</source>
        <translation>Un presupuesto de %1 no cubre una apuesta total de %2.</translation>
    </message>
    <message>
        <location filename="../core/analysis/sessions.cpp"/>
        <source>There must be at least one player and one round.</source>
        <translation>Debe haber al menos un jugador y una ronda.</translation>
    </message>
    <message>
        <location filename="../core/analysis/whole/stacked_analysis.cpp"/>
        <source>there is no exact analysis of %1; let it simulate</source>
        <translation>no hay análisis exacto de %1; permita la simulación</translation>
    </message>
    <message>
        <location filename="../core/analysis/whole/stacked_analysis.cpp"/>
        <source>this machine has too many outcomes for exact analysis; let it simulate</source>
        <translation>esta máquina tiene demasiados resultados para un análisis exacto; deja que se simule</translation>
    </message>
    <message>
        <location filename="../core/analysis/whole/whole_round.cpp"/>
        <source>the odds of the whole round can only be simulated</source>
        <translation>las frecuencias de la ronda entera solo se pueden simular</translation>
    </message>
    <message>
        <location filename="../core/base/fault.cpp"/>
        <source>; did you mean %1?</source>
        <translation>; ¿querías decir %1?</translation>
    </message>
    <message>
        <location filename="../core/base/fault.cpp"/>
        <source>line %1, column %2</source>
        <translation>línea %1, columna %2</translation>
    </message>
    <message>
        <location filename="../core/base/fault.cpp"/>
        <source>there are more faults; only the first %1 are listed</source>
        <translation>hay más problemas; solo se muestran los %1 primeros</translation>
    </message>
    <message>
        <location filename="../core/base/money.cpp"/>
        <source>a spin pays more than the limit of %1 credits (10^13); lower the pays, the multipliers or the bet</source>
        <translation>una tirada paga más del límite de %1 créditos (10^13); baja los pagos, los multiplicadores o la apuesta</translation>
    </message>
    <message>
        <location filename="../core/base/money.cpp"/>
        <source>the total is too large to hold; lower the pays, the multipliers or the bet</source>
        <translation>el total es demasiado grande; baja los pagos, los multiplicadores o la apuesta</translation>
    </message>
    <message>
        <location filename="../core/cabinet/cash.cpp"/>
        <source>There is no such note or coin.</source>
        <translation>No existe ese billete o moneda.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/cash.cpp"/>
        <source>This machine holds at most %1.</source>
        <translation>Esta máquina admite como máximo %1.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/cash.cpp"/>
        <source>This machine takes only notes and coins from %1 to %2.</source>
        <translation>Esta máquina solo acepta billetes y monedas de %1 a %2.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1, round %2: %3.</source>
        <translation>%1, ronda %2: %3.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1, round %2: a pot did not pay what it held.</source>
        <translation>%1, ronda %2: un bote no pagó lo que contenía.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1: the balance is not money in + wins − bets − money out.</source>
        <translation>%1: el saldo no es ingresos + ganancias − apuestas − cobros.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1: the meter of %2 reads %3, but the records come to %4.</source>
        <translation>%1: el contador de %2 marca %3, pero los registros suman %4.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1: the pot of %2 is not what went in, less what was paid.</source>
        <translation>%1: el bote de %2 no es lo que entró menos lo que se pagó.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1: the round before round %2 is missing.</source>
        <translation>%1: falta la ronda anterior a la ronda %2.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1: the stored machine is missing.</source>
        <translation>%1: falta la máquina guardada.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1: there is no such folder</source>
        <translation>%1: esa carpeta no existe</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>%1: this folder holds no profile: it has no books.sqlite</source>
        <translation>%1: esta carpeta no contiene ningún perfil: no tiene books.sqlite</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>The purse for %1 is not what its top-ups and cash movements come to.</source>
        <translation>El monedero de %1 no cuadra con sus recargas y movimientos de efectivo.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>There are rounds or cash movements of a machine that has no account.</source>
        <translation>Hay rondas o movimientos de efectivo de una máquina que no tiene cuenta.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>bets</source>
        <translation>apuestas</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>bonus hits</source>
        <translation>aciertos de bono</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>it was never finished</source>
        <translation>nunca se terminó</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>it was played on another edition than the one that is stored</source>
        <translation>se jugó con una edición distinta de la guardada</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>its machine is missing</source>
        <translation>falta su máquina</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>money in</source>
        <translation>ingresos</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>money out</source>
        <translation>cobros</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>played again, it does not give the stake and the win that are stored</source>
        <translation>al repetirla, no da la apuesta total ni la ganancia guardadas</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>rounds</source>
        <translation>rondas</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>scatter hits</source>
        <translation>aciertos de scatter</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>spins</source>
        <translation>tiradas</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>the balance did not cover its stake</source>
        <translation>el saldo no cubría su apuesta total</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/audit.cpp"/>
        <source>wins</source>
        <translation>ganancias</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/blobs.cpp"/>
        <source>a stored round or purse cannot be read</source>
        <translation>no se puede leer una ronda o un monedero guardados</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database.cpp"/>
        <source>Another program is keeping the profile in %1 busy. Try again.</source>
        <translation>Otro programa mantiene ocupado el perfil de %1. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database.cpp"/>
        <source>Nothing can be saved in %1: the disk is full or failing.</source>
        <translation>No se puede guardar nada en %1: el disco está lleno o falla.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database.cpp"/>
        <source>The profile in %1 cannot be used: %2.</source>
        <translation>No se puede usar el perfil de %1: %2.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database.cpp"/>
        <source>The profile in %1 is read-only or cannot be opened (%2).</source>
        <translation>El perfil de %1 es de solo lectura o no se puede abrir (%2).</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database.cpp"/>
        <source>The profile's database is damaged: %1.</source>
        <translation>La base de datos del perfil está dañada: %1.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database_file.cpp"/>
        <source>%1 cannot be read.</source>
        <translation>No se puede leer %1.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database_file.cpp"/>
        <source>%1 cannot be written.</source>
        <translation>No se puede escribir %1.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database_file.cpp"/>
        <source>%1 is not a folder that can be read.</source>
        <translation>%1 no es una carpeta que se pueda leer.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database_file.cpp"/>
        <source>%1 keeps changing. Try again.</source>
        <translation>%1 no deja de cambiar. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database_file.cpp"/>
        <source>only its journal is left</source>
        <translation>solo queda su diario</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/database_file.cpp"/>
        <source>the file has been cut short</source>
        <translation>el archivo está truncado</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/ledger.cpp"/>
        <source>%1 %2 cannot be moved aside, and is left as it is.</source>
        <translation>%1 No se puede apartar %2, y se deja como está.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/ledger.cpp"/>
        <source>%1 It has been kept as %2. The profile starts afresh when it is next opened.</source>
        <translation>%1 Se ha conservado como %2. El perfil empezará de cero la próxima vez que se abra.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/ledger.cpp"/>
        <source>%1 has been moved or deleted. Open the profile again.</source>
        <translation>%1 se ha movido o eliminado. Vuelve a abrir el perfil.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/ledger.cpp"/>
        <source>Nothing can be saved in %1: it is read-only.</source>
        <translation>No se puede guardar nada en %1: es de solo lectura.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/ledger.cpp"/>
        <source>The folder %1 cannot be made: the place is read-only or full.</source>
        <translation>No se puede crear la carpeta %1: el lugar es de solo lectura o está lleno.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/pot_books.cpp"/>
        <source>the amount of a pot cannot be read</source>
        <translation>no se puede leer el importe de un bote</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/profile.cpp"/>
        <source>%1 has never been played in this profile.</source>
        <translation>Nunca se ha jugado a %1 con este perfil.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/profile.cpp"/>
        <source>A profile needs a name.</source>
        <translation>Un perfil necesita un nombre.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/profile.cpp"/>
        <source>There is already a profile called %1.</source>
        <translation>Ya hay un perfil llamado %1.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/profile.cpp"/>
        <source>There is no purse for %1.</source>
        <translation>No hay monedero de %1.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/purses.cpp"/>
        <source>the purse for %1 is missing</source>
        <translation>falta el monedero de %1</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/schema.cpp"/>
        <source>This profile was written by a newer Reelwright (schema version %1; this one knows %2), and has been left as it is.</source>
        <translation>Este perfil lo escribió un Reelwright más reciente (versión de esquema %1; este conoce la %2), y se ha dejado como está.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/schema.cpp"/>
        <source>it does not hold a profile</source>
        <translation>no contiene un perfil</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/snapshots.cpp"/>
        <source>a stored machine is not as it was written</source>
        <translation>una máquina guardada no está como se escribió</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/stored_till.cpp"/>
        <source>No machine has been installed.</source>
        <translation>No se ha instalado ninguna máquina.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/stored_till.cpp"/>
        <location filename="../core/cabinet/practice_till.cpp"/>
        <source>The machine of that round is no longer kept.</source>
        <translation>La máquina de esa ronda ya no se conserva.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/stored_till.cpp"/>
        <source>the meters of %1 do not add up</source>
        <translation>los contadores de %1 no cuadran</translation>
    </message>
    <message>
        <location filename="../core/cabinet/ledger/unattended_player.cpp"/>
        <source>A spin costs %1, but this machine can be filled only to %2.</source>
        <translation>Una tirada cuesta %1, pero esta máquina solo se puede cargar hasta %2.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/practice_till.cpp"/>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>A casino's name has at most %1 characters.</source>
        <translation>El nombre de un casino tiene como máximo %1 caracteres.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>A top-up is only for a purse that has run dry.</source>
        <translation>Solo se puede recargar un monedero agotado.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>A win cannot be taken back.</source>
        <translation>Una ganancia no se puede anular.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>Finish the round first.</source>
        <translation>Termina primero la ronda.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>That money is not in the purse.</source>
        <translation>Ese dinero no está en el monedero.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>The balance is in %1, but the machine now takes %2. Cash out first.</source>
        <translation>El saldo está en %1, pero la máquina ahora acepta %2. Cobra primero.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>The balance is over this machine's maximum of %1. Cash out first.</source>
        <translation>El saldo supera el máximo de %1 de esta máquina. Cobra primero.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>The balance is too low for this bet.</source>
        <translation>El saldo no alcanza para esta apuesta.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>There is no balance to cash out.</source>
        <translation>No hay saldo que cobrar.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>This machine is locked. Lift the lock on its admin screen.</source>
        <translation>Esta máquina está bloqueada. Desbloquéala en su pantalla de administración.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>This round has been played on in another window.</source>
        <translation>Esta ronda se ha seguido jugando en otra ventana.</translation>
    </message>
    <message>
        <location filename="../core/cabinet/teller.cpp"/>
        <source>What a round has drawn cannot be changed.</source>
        <translation>Lo que una ronda ha sorteado no se puede cambiar.</translation>
    </message>
    <message>
        <location filename="../core/features/bonus.cpp"/>
        <source>The bonus %1</source>
        <translation>El bono %1</translation>
    </message>
    <message>
        <location filename="../core/features/choice/choice.cpp"/>
        <source>%1 options is over the limit of %2</source>
        <translation>%1 opciones superan el límite de %2</translation>
    </message>
    <message>
        <location filename="../core/features/choice/choice.cpp"/>
        <source>%1 starts %2</source>
        <translation>%1 inicia %2</translation>
    </message>
    <message>
        <location filename="../core/features/choice/choice.cpp"/>
        <location filename="../core/features/explanation.cpp"/>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <location filename="../qml/help/help_content.cpp"/>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <location filename="../qml/lobby/LobbyPurse.qml"/>
        <location filename="../qml/lobby/arcade_options.cpp"/>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <location filename="../core/features/choice/choice.cpp"/>
        <source>Choice of features</source>
        <translation>Elección de función</translation>
    </message>
    <message>
        <location filename="../core/features/choice/choice.cpp"/>
        <location filename="../core/machine/round_validation.cpp"/>
        <location filename="../core/machine/rule_validation.cpp"/>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>the number of times</source>
        <translation>el número de veces</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 (× %2)</source>
        <translation>%1 (× %2)</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 collected by %2</source>
        <translation>%1, recogido por %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 is replaced</source>
        <translation>%1 se sustituye</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 is thrown in</source>
        <translation>se lanza %1</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 on reel %2</source>
        <translation>%1 en el rodillo %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 spreads</source>
        <translation>%1 se extiende</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 × %2, cluster</source>
        <translation>%1 × %2, clúster</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 × %2, scatter</source>
        <translation>%1 × %2, scatter</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1 × %2, ways</source>
        <translation>%1 × %2, formas</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1, expanded on reel %2</source>
        <translation>%1, expandido en el rodillo %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>%1, of 0 to %2</source>
        <translation>%1, de 0 a %2</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/explanation.cpp"/>
        <source>%n cell(s) stuck from the spin before</source>
        <translation><numerusform>%n casilla fija de la tirada anterior</numerusform><numerusform>%n casillas fijas de la tirada anterior</numerusform></translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>= %1</source>
        <translation>= %1</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>= %1, rounded to hundredths</source>
        <translation>= %1, redondeado a centésimas</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>Free spin %1 at %2</source>
        <translation>Tirada gratis %1 en %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>It is read from the right</source>
        <translation>Se lee desde la derecha</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>It starts %1 × %2</source>
        <translation>Inicia %1 × %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <location filename="../editor/figures/faults_panel.cpp"/>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>No rule pays for this window</source>
        <translation>Ninguna regla paga por esta ventana</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>Paid spin at %1</source>
        <translation>Tirada pagada en %1</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>Rule %1 pays %2</source>
        <translation>La regla %1 paga %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>The features' draws</source>
        <translation>Los sorteos de las funciones</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>The reels are %1 rows high</source>
        <translation>Los rodillos tienen %1 filas de alto</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>The round has reached its cap of %1, and ends</source>
        <translation>La ronda ha alcanzado su tope de %1 y termina</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>The special symbol is %1</source>
        <translation>El símbolo especial es %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/explanation.cpp"/>
        <source>The special symbol on %n reel(s)</source>
        <translation><numerusform>El símbolo especial en %n rodillo</numerusform><numerusform>El símbolo especial en %n rodillos</numerusform></translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>The values, times the cells that collect them, come to %1</source>
        <translation>Los valores, por las casillas que los recogen, suman %1</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>Wilds: %1</source>
        <translation>Comodines: %1</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the bet</source>
        <translation>× %1, la apuesta</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the boost of %2</source>
        <translation>× %1, el potenciador de %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the lines in play</source>
        <translation>× %1, las líneas en juego</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the meter at %2</source>
        <translation>× %1, el medidor en %2</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the multiplier of window %2 of the cascade</source>
        <translation>× %1, el multiplicador de la ventana %2 de la cascada</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the pay scale</source>
        <translation>× %1, la escala de pagos</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the ways</source>
        <translation>× %1, las formas</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the whole stake</source>
        <translation>× %1, la apuesta total</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, the wilds' multipliers</source>
        <translation>× %1, los multiplicadores de los comodines</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1, this spin's multiplier</source>
        <translation>× %1, el multiplicador de esta tirada</translation>
    </message>
    <message>
        <location filename="../core/features/explanation.cpp"/>
        <source>× %1: %2 ways, each with its wilds' multipliers</source>
        <translation>× %1: %2 formas, cada una con los multiplicadores de sus comodines</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>%n coin(s) held from the start</source>
        <translation><numerusform>%n moneda retenida desde el inicio</numerusform><numerusform>%n monedas retenidas desde el inicio</numerusform></translation>
    </message>
    <message>
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>Hold and spin</source>
        <translation>Retener y girar</translation>
    </message>
    <message>
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>Reel %1, row %2</source>
        <translation>Rodillo %1, fila %2</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>Respin %1: %n coin(s)</source>
        <translation><numerusform>Regiro %1: %n moneda</numerusform><numerusform>Regiro %1: %n monedas</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>Respin %1: %n coin(s), back to %2</source>
        <translation><numerusform>Regiro %1: %n moneda, de nuevo %2</numerusform><numerusform>Regiro %1: %n monedas, de nuevo %2</numerusform></translation>
    </message>
    <message>
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>Respin %1: no coin, %2 left</source>
        <translation>Regiro %1: ninguna moneda, restantes: %2</translation>
    </message>
    <message>
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>The prize for a full screen</source>
        <translation>El premio por pantalla completa</translation>
    </message>
    <message>
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <location filename="../core/features/jackpot/jackpot.cpp"/>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <location filename="../core/features/pick/pick.cpp"/>
        <source>a prize</source>
        <translation>un premio</translation>
    </message>
    <message>
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>the chance must be from 0 to 1, with at most six decimals, but this is %1</source>
        <translation>la probabilidad debe estar entre 0 y 1, con seis decimales como máximo, pero es %1</translation>
    </message>
    <message>
        <location filename="../core/features/hold_and_spin/hold_and_spin.cpp"/>
        <source>there can be 1 to %1 respins, but this is %2</source>
        <translation>puede haber de 1 a %1 regiros, pero hay %2</translation>
    </message>
    <message>
        <location filename="../core/features/jackpot/jackpot.cpp"/>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <location filename="../qml/bonus/jackpot_show.cpp"/>
        <source>Jackpot</source>
        <translation>Jackpot</translation>
    </message>
    <message>
        <location filename="../core/features/jackpot/jackpot.cpp"/>
        <source>The jackpot %1 pays its seed, and its pot on top</source>
        <translation>El jackpot %1 paga su base y, además, su bote</translation>
    </message>
    <message>
        <location filename="../core/features/jackpot/jackpot.cpp"/>
        <source>the share must be from 0 to 1, but this is %1</source>
        <translation>la parte debe ir de 0 a 1, pero esta es %1</translation>
    </message>
    <message>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <source>Clearing every field</source>
        <translation>Despejando todos los campos</translation>
    </message>
    <message>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <location filename="../qml/lobby/LobbyMinefield.qml"/>
        <location filename="../qml/lobby/LobbyScreen.qml"/>
        <source>Minefield</source>
        <translation>Campo de minas</translation>
    </message>
    <message>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <source>Random clicks</source>
        <translation>Clics al azar</translation>
    </message>
    <message>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <source>a field can be %1 to %2 cells high, but this is %3</source>
        <translation>un campo puede tener de %1 a %2 casillas de alto, pero tiene %3</translation>
    </message>
    <message>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <source>a field can be %1 to %2 cells wide, but this is %3</source>
        <translation>un campo puede tener de %1 a %2 casillas de ancho, pero tiene %3</translation>
    </message>
    <message>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <source>a field of this size can hold %1 to %2 mines, but this is %3</source>
        <translation>un campo de este tamaño admite de %1 a %2 minas, pero tiene %3</translation>
    </message>
    <message>
        <location filename="../core/features/minefield/minefield.cpp"/>
        <location filename="../core/machine/rule_validation.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>a pay</source>
        <translation>un pago</translation>
    </message>
    <message>
        <location filename="../core/features/pick/pick.cpp"/>
        <source>Box %1 ends the picks</source>
        <translation>La caja %1 pone fin a las elecciones</translation>
    </message>
    <message>
        <location filename="../core/features/pick/pick.cpp"/>
        <source>Box %1 holds a prize</source>
        <translation>La caja %1 contiene un premio</translation>
    </message>
    <message>
        <location filename="../core/features/pick/pick.cpp"/>
        <source>Pick round</source>
        <translation>Ronda de elección</translation>
    </message>
    <message>
        <location filename="../core/features/pick/pick.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>the list of prizes is empty</source>
        <translation>la lista de premios está vacía</translation>
    </message>
    <message>
        <location filename="../core/features/pick/pick.cpp"/>
        <source>the number of picks</source>
        <translation>el número de elecciones</translation>
    </message>
    <message>
        <location filename="../core/features/pinned_round.cpp"/>
        <source>a recorded draw of %1 is outside 0 to %2</source>
        <translation>un sorteo registrado de %1 no está entre 0 y %2</translation>
    </message>
    <message>
        <location filename="../core/features/pinned_round.cpp"/>
        <source>the round has more than %1 steps</source>
        <translation>la ronda tiene más de %1 pasos</translation>
    </message>
    <message>
        <location filename="../core/features/pinned_round.cpp"/>
        <source>the round now asks for more choices than were recorded</source>
        <translation>la ronda pide ahora más decisiones de las registradas</translation>
    </message>
    <message>
        <location filename="../core/features/pinned_round.cpp"/>
        <location filename="../core/formats/happenings.cpp"/>
        <source>the round now ends sooner than was recorded</source>
        <translation>la ronda termina ahora antes de lo registrado</translation>
    </message>
    <message>
        <location filename="../core/features/pinned_round.cpp"/>
        <location filename="../core/formats/happenings.cpp"/>
        <source>the round now goes on for longer than was recorded</source>
        <translation>la ronda dura ahora más de lo registrado</translation>
    </message>
    <message>
        <location filename="../core/features/round.cpp"/>
        <source>%1 is not a choice that this bonus offers</source>
        <translation>%1 no es una opción de este bono</translation>
    </message>
    <message>
        <location filename="../core/features/round.cpp"/>
        <source>the round is over</source>
        <translation>la ronda ha terminado</translation>
    </message>
    <message>
        <location filename="../core/features/round_tape.cpp"/>
        <source>this round was not played on this machine</source>
        <translation>esta ronda no se jugó en esta máquina</translation>
    </message>
    <message>
        <location filename="../core/features/script/chain_length.cpp"/>
        <source>a play can pass the limit of %1 actions; make its loop end sooner, or count its turns and stop it</source>
        <translation>una partida puede superar el límite de %1 acciones; haz que su bucle termine antes, o cuenta sus vueltas y detenlo</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression.cpp"/>
        <source>at column %1: %2</source>
        <translation>en la columna %1: %2</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression.cpp"/>
        <source>this divides by zero</source>
        <translation>esto divide entre cero</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression.cpp"/>
        <source>this gives a number over the limit of 18 digits</source>
        <translation>esto da un número que supera el límite de 18 dígitos</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>"=" does not compare</source>
        <translation>"=" no compara</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>"if" takes a condition and two values</source>
        <translation>"if" lleva una condición y dos valores</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>%1 is not a number</source>
        <translation>%1 no es un número</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>%1 takes one value</source>
        <translation>%1 lleva un valor</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>%1 takes two or more values</source>
        <translation>%1 lleva dos o más valores</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>an expression can have at most %1 characters</source>
        <translation>una expresión puede tener como máximo %1 caracteres</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>comparisons cannot be chained; join them with "and"</source>
        <translation>las comparaciones no se pueden encadenar; únelas con "and"</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>expected "(" after %1, but found %2</source>
        <translation>se esperaba "(" después de %1, pero se encontró %2</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>expected ")" to close the bracket at column %1, but found %2</source>
        <translation>se esperaba ")" para cerrar el paréntesis de la columna %1, pero se encontró %2</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>expected a number, a name or a bracket, but found %1</source>
        <translation>se esperaba un número, un nombre o un paréntesis, pero se encontró %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>expected an operator, but found %1</source>
        <translation>se esperaba un operador, pero se encontró %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>the end</source>
        <translation>el final</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>this bracket was never opened</source>
        <translation>este paréntesis nunca se abrió</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>this is nested deeper than the limit of %1</source>
        <translation>esto supera el límite de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>this number is over the limit of 18 digits</source>
        <translation>este número supera el límite de 18 dígitos</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>unknown function %1</source>
        <translation>función desconocida %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/expression_parser.cpp"/>
        <source>unknown name %1</source>
        <translation>nombre desconocido %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/known_script.cpp"/>
        <location filename="../core/features/script/script_rules.cpp"/>
        <source>Worst play</source>
        <translation>Peor juego</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_chain.cpp"/>
        <source>best play has no finite mean: the player can come back here and win again for ever</source>
        <translation>el mejor juego no tiene media finita: el jugador puede volver aquí y ganar una y otra vez</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_chain.cpp"/>
        <source>the script cannot end: it can get here with values from which no end can be reached</source>
        <translation>el script no puede terminar: puede llegar aquí con valores desde los que no se alcanza ningún final</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_check.cpp"/>
        <source>the script cannot end: no way leads from this state to an end</source>
        <translation>el script no puede terminar: ningún camino lleva de este estado a un final</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_doubts.cpp"/>
        <source>this draw might have all its weights 0; one fixed weight rules that out</source>
        <translation>este sorteo podría tener todos sus pesos a 0; un peso fijo lo evita</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_doubts.cpp"/>
        <source>this menu might have nothing on offer; one option without a condition rules that out</source>
        <translation>este menú podría no tener nada que ofrecer; una opción sin condición lo evita</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_doubts.cpp"/>
        <source>this might be negative; max(0, …) around it rules that out</source>
        <translation>esto podría ser negativo; rodearlo con max(0, …) lo evita</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_doubts.cpp"/>
        <source>this might divide by zero; max(1, …) around the divisor rules that out</source>
        <translation>esto podría dividir por cero; rodear el divisor con max(1, …) lo evita</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_edits.cpp"/>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_edits.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <location filename="../qml/show/feature_show.cpp"/>
        <source>Good luck!</source>
        <translation>¡Buena suerte!</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_instruction.cpp"/>
        <source>a weight cannot be negative, but this can be %1</source>
        <translation>un peso no puede ser negativo, pero este puede ser %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_instruction.cpp"/>
        <source>as whole numbers, these weights are over the limit of 18 digits</source>
        <translation>como enteros, estos pesos superan el límite de 18 dígitos</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_instruction.cpp"/>
        <source>this draw can be reached with all its weights 0</source>
        <translation>se puede llegar a este sorteo con todos sus pesos a 0</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_instruction.cpp"/>
        <source>this menu can be reached with no option on offer</source>
        <translation>se puede llegar a este menú sin ninguna opción disponible</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>%1 can only be read</source>
        <translation>%1 solo se puede leer</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>%1 cannot name a variable: use letters, digits and _, begin with a letter, and avoid the words that expressions have already</source>
        <translation>%1 no sirve como nombre de variable: usa letras, dígitos y _, empieza por una letra y evita las palabras que ya usan las expresiones</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>a prize must be from 0 to 10^9, with at most six decimals, but this is %1</source>
        <translation>un premio debe estar entre 0 y 10^9, con seis decimales como máximo, pero es %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>a script needs at least one state</source>
        <translation>un script necesita al menos un estado</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>a state needs a name</source>
        <translation>un estado necesita un nombre</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>a track needs at least two squares</source>
        <translation>un recorrido necesita al menos dos casillas</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>an option needs a label</source>
        <translation>una opción necesita una etiqueta</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>the menu has no options</source>
        <translation>el menú no tiene opciones</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>there can be at most %1 of these, but there are %2</source>
        <translation>puede haber como máximo %1, pero hay %2</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>there is nothing to draw from</source>
        <translation>no hay nada que sortear</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>unknown animation %1</source>
        <translation>animación desconocida %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>unknown sound %1</source>
        <translation>sonido desconocido %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>unknown state %1</source>
        <translation>estado desconocido %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_program.cpp"/>
        <source>unknown variable %1</source>
        <translation>variable desconocida %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_rules.cpp"/>
        <source>A fault ends this bonus. You keep your wins.</source>
        <translation>Un fallo termina este bono. Conservas tus ganancias.</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_rules.cpp"/>
        <source>one play takes too long for its odds to be sampled; shorten its loops or its expressions</source>
        <translation>una partida tarda demasiado para estimar sus frecuencias por muestreo; acorta sus bucles o sus expresiones</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_runner.cpp"/>
        <source>an award cannot be negative, but this can be %1</source>
        <translation>un premio no puede ser negativo, pero este puede ser %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_runner.cpp"/>
        <source>the script does not end within the limit of %1 actions</source>
        <translation>el script no termina dentro del límite de %1 acciones</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_runner.cpp"/>
        <source>the win can grow past the limit of 10^13 credits; give it a ceiling</source>
        <translation>la ganancia puede superar el límite de 10^13 créditos; ponle un tope</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_verdict.cpp"/>
        <source>a fault might lie among the rest</source>
        <translation>podría haber un problema entre las restantes</translation>
    </message>
    <message>
        <location filename="../core/features/script/script_verdict.cpp"/>
        <source>the script has too many situations to try them all, and %1</source>
        <translation>el script tiene demasiadas situaciones para probarlas todas, y %1</translation>
    </message>
    <message>
        <location filename="../core/features/script/scripted.cpp"/>
        <source>Scripted round</source>
        <translation>Ronda con script</translation>
    </message>
    <message>
        <location filename="../core/features/script/wording.cpp"/>
        <source>a text can have at most %1 characters</source>
        <translation>un texto puede tener como máximo %1 caracteres</translation>
    </message>
    <message>
        <location filename="../core/features/script/wording.cpp"/>
        <source>this brace is never closed; write "{{" to show one</source>
        <translation>esta llave nunca se cierra; escribe "{{" para mostrar una</translation>
    </message>
    <message>
        <location filename="../core/features/spin_order.cpp"/>
        <source>this mode starts a bonus, so no spin is sure to follow</source>
        <translation>este modo inicia una bonificación, así que no es seguro que siga una tirada</translation>
    </message>
    <message>
        <location filename="../core/features/unattended.cpp"/>
        <source>the round's record ends too soon</source>
        <translation>el registro de la ronda termina demasiado pronto</translation>
    </message>
    <message>
        <location filename="../core/features/wheel/wheel.cpp"/>
        <source>Prize wheel</source>
        <translation>Ruleta de premios</translation>
    </message>
    <message>
        <location filename="../core/formats/bonuses/minefield_format.cpp"/>
        <source>give either a level or a width, a height and mines, but not both</source>
        <translation>indica un nivel o bien ancho, alto y minas, pero no ambas cosas</translation>
    </message>
    <message>
        <location filename="../core/formats/bonuses/pick_format.cpp"/>
        <source>a box holds a number or "end", not %1</source>
        <translation>una caja contiene un número o "end", no %1</translation>
    </message>
    <message>
        <location filename="../core/formats/bonuses/script_format.cpp"/>
        <source>"end" can only be true; give it a condition with "if"</source>
        <translation>"end" solo puede ser true; dale una condición con "if"</translation>
    </message>
    <message>
        <location filename="../core/formats/bonuses/script_format.cpp"/>
        <source>an action needs one of the keys %1</source>
        <translation>una acción necesita una de las claves %1</translation>
    </message>
    <message>
        <location filename="../core/formats/bonuses/script_format.cpp"/>
        <source>there is no script template %1</source>
        <translation>no existe la plantilla de script %1</translation>
    </message>
    <message>
        <location filename="../core/formats/constraints_file.cpp"/>
        <location filename="../core/formats/targets_json.cpp"/>
        <location filename="../core/review/goal_warnings.cpp"/>
        <source>must be from %1 to %2</source>
        <translation>debe estar entre %1 y %2</translation>
    </message>
    <message>
        <location filename="../core/formats/constraints_file.cpp"/>
        <location filename="../core/machine/spin_checker.cpp"/>
        <location filename="../core/review/goal_warnings.cpp"/>
        <location filename="../core/theme/markup.cpp"/>
        <source>unknown symbol %1</source>
        <translation>símbolo desconocido %1</translation>
    </message>
    <message>
        <location filename="../core/formats/draft.cpp"/>
        <source>the copy of the unsaved work is damaged</source>
        <translation>la copia del trabajo sin guardar está dañada</translation>
    </message>
    <message>
        <location filename="../core/formats/editions.cpp"/>
        <source>a machine can have at most %1 editions</source>
        <translation>una máquina puede tener como máximo %1 ediciones</translation>
    </message>
    <message>
        <location filename="../core/formats/editions.cpp"/>
        <source>all editions share this key, so none can change it</source>
        <translation>todas las ediciones comparten esta clave, así que ninguna puede cambiarla</translation>
    </message>
    <message>
        <location filename="../core/formats/editions.cpp"/>
        <source>an edition cannot change the order of symbols, features or modes, nor switch off a key that a spin inherits; make that change in the machine's own maths</source>
        <translation>una edición no puede cambiar el orden de símbolos, funciones o modos, ni desactivar una clave que una tirada hereda; haz ese cambio en la versión base de la máquina</translation>
    </message>
    <message>
        <location filename="../core/formats/editions.cpp"/>
        <source>an edition needs a name</source>
        <translation>una edición necesita un nombre</translation>
    </message>
    <message>
        <location filename="../core/formats/editions.cpp"/>
        <source>the edition cannot be changed until its text is mended: %1</source>
        <translation>la edición no se puede cambiar hasta corregir su texto: %1</translation>
    </message>
    <message>
        <location filename="../core/formats/editions.cpp"/>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>unknown edition %1</source>
        <translation>edición desconocida %1</translation>
    </message>
    <message>
        <location filename="../core/formats/editions.cpp"/>
        <source>unknown edition %1: the machine has no editions</source>
        <translation>edición desconocida %1: la máquina no tiene ediciones</translation>
    </message>
    <message>
        <location filename="../core/formats/happenings.cpp"/>
        <source>something that happened in the round now has no chance</source>
        <translation>algo que ocurrió en la ronda ya no puede ocurrir</translation>
    </message>
    <message>
        <location filename="../core/formats/happenings.cpp"/>
        <source>the round now takes another course than was recorded</source>
        <translation>la ronda sigue ahora un curso distinto del grabado</translation>
    </message>
    <message>
        <location filename="../core/formats/machine_reader.cpp"/>
        <source>%1 is outside the limit of %2 rows</source>
        <translation>%1 está fuera del límite de %2 filas</translation>
    </message>
    <message>
        <location filename="../core/formats/machine_reader.cpp"/>
        <source>the list is empty; leave the key out to offer all the lines</source>
        <translation>la lista está vacía; omite la clave para ofrecer todas las líneas</translation>
    </message>
    <message>
        <location filename="../core/formats/motion_json.cpp"/>
        <source>a curve is [x1, y1, x2, y2]</source>
        <translation>una curva es [x1, y1, x2, y2]</translation>
    </message>
    <message>
        <location filename="../core/formats/motion_json.cpp"/>
        <source>a key is [time, value] or [time, value, easing]</source>
        <translation>una clave es [tiempo, valor] o [tiempo, valor, suavizado]</translation>
    </message>
    <message>
        <location filename="../core/formats/motion_json.cpp"/>
        <source>a sound is [time, file]</source>
        <translation>un sonido es [tiempo, archivo]</translation>
    </message>
    <message>
        <location filename="../core/formats/motion_json.cpp"/>
        <source>each key must be later than the one before</source>
        <translation>cada clave debe ser posterior a la anterior</translation>
    </message>
    <message>
        <location filename="../core/formats/motion_json.cpp"/>
        <source>the id %1 is used twice</source>
        <translation>el id %1 se usa dos veces</translation>
    </message>
    <message>
        <location filename="../core/formats/package_file.cpp"/>
        <source>%1: the themes are larger than the limit of %2 MiB</source>
        <translation>%1: los temas superan el límite de %2 MiB</translation>
    </message>
    <message>
        <location filename="../core/formats/package_saving.cpp"/>
        <source>%1: %2 would be larger than the limit of %3 MiB, so nothing was written</source>
        <translation>%1: %2 superaría el límite de %3 MiB, así que no se escribió nada</translation>
    </message>
    <message>
        <location filename="../core/formats/package_saving.cpp"/>
        <source>%1: a lone JSON file cannot hold themes or scenarios; save the machine as a folder or a .reel bundle</source>
        <translation>%1: un archivo JSON suelto no puede contener temas ni casos; guarda la máquina como carpeta o como paquete .reel</translation>
    </message>
    <message>
        <location filename="../core/formats/package_saving.cpp"/>
        <source>%1: another program has changed or added %2, so nothing was written</source>
        <translation>%1: otro programa ha cambiado o puesto ahí %2, así que no se escribió nada</translation>
    </message>
    <message>
        <location filename="../core/formats/package_saving.cpp"/>
        <location filename="../core/io/file_writing.cpp"/>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <location filename="../editor/exchange/video/soundtrack.cpp"/>
        <source>%1: cannot be written: %2</source>
        <translation>%1: no se puede escribir: %2</translation>
    </message>
    <message>
        <location filename="../core/formats/package_saving.cpp"/>
        <source>%1: the themes have %2 MiB and the limit is %3 MiB, so nothing was written. A skin shares the files of its theme, and takes less room than a copy</source>
        <translation>%1: los temas ocupan %2 MiB y el límite es de %3 MiB, así que no se escribió nada. Una variante comparte los archivos de su tema y ocupa menos que una copia</translation>
    </message>
    <message>
        <location filename="../core/formats/package_saving.cpp"/>
        <source>%1: this is the machine itself, and an export would drop its other files; nothing was written</source>
        <translation>%1: esto es la propia máquina, y una exportación descartaría sus demás archivos; no se escribió nada</translation>
    </message>
    <message>
        <location filename="../core/formats/part_reader.cpp"/>
        <source>a modifier needs exactly one of the keys %1</source>
        <translation>un modificador necesita exactamente una de las claves %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/formats/part_reader.cpp"/>
        <source>an entry is a number or [number, weight], but this list has %n item(s)</source>
        <translation><numerusform>una entrada es un número o [número, peso], pero esta lista tiene %n elemento</numerusform><numerusform>una entrada es un número o [número, peso], pero esta lista tiene %n elementos</numerusform></translation>
    </message>
    <message>
        <location filename="../core/formats/part_reader.cpp"/>
        <source>an offset is [reels to the right, rows down]</source>
        <translation>un desplazamiento es [rodillos a la derecha, filas hacia abajo]</translation>
    </message>
    <message>
        <location filename="../core/formats/part_reader.cpp"/>
        <source>place needs either cells or whole_reels</source>
        <translation>place necesita cells o whole_reels, pero no ambos</translation>
    </message>
    <message>
        <location filename="../core/formats/part_reader.cpp"/>
        <source>the list is empty; leave the key out for all the reels</source>
        <translation>la lista está vacía; omita la clave para usar todos los rodillos</translation>
    </message>
    <message>
        <location filename="../core/formats/part_reader.cpp"/>
        <source>the list is empty; use null to switch it off</source>
        <translation>la lista está vacía; use null para desactivarla</translation>
    </message>
    <message>
        <location filename="../core/formats/part_reader.cpp"/>
        <location filename="../core/formats/shards.cpp"/>
        <source>this number is out of range</source>
        <translation>este número está fuera de rango</translation>
    </message>
    <message>
        <location filename="../core/formats/scenarios.cpp"/>
        <source>%1 is outside 0 to %2</source>
        <translation>%1 no está entre 0 y %2</translation>
    </message>
    <message>
        <location filename="../core/formats/scenarios.cpp"/>
        <source>a scenario has "happened" or "draws", and not both</source>
        <translation>un caso tiene "happened" o "draws", pero no ambos</translation>
    </message>
    <message>
        <location filename="../core/formats/scenarios.cpp"/>
        <source>an amount is 0 or more, in whole hundredths</source>
        <translation>un importe es 0 o más, en centésimas enteras</translation>
    </message>
    <message>
        <location filename="../core/formats/scenarios.cpp"/>
        <source>it pays %1, where it paid %2</source>
        <translation>paga %1, cuando pagaba %2</translation>
    </message>
    <message>
        <location filename="../core/formats/scenarios.cpp"/>
        <source>stops are numbers with commas between them, such as "3,0,7.5"</source>
        <translation>las paradas son números separados por comas, como "3,0,7.5"</translation>
    </message>
    <message>
        <location filename="../core/formats/scenarios.cpp"/>
        <source>this needs exactly one of %1</source>
        <translation>aquí hace falta exactamente uno de %1</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 has another bet or line count than %2</source>
        <translation>%1 tiene una apuesta o un número de líneas distintos de los de %2</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 has another mode than %2</source>
        <translation>%1 tiene otro modo que %2</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 has another seed than %2</source>
        <translation>%1 tiene una semilla distinta de la de %2</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 holds %2 of its %3 rounds; run that shard again</source>
        <translation>%1 contiene %2 de sus %3 rondas; vuelve a ejecutar ese fragmento</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 is from a run of another length than %2</source>
        <translation>%1 es de una simulación de longitud distinta de la de %2</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 is from a run with another number of shards than %2</source>
        <translation>%1 es de una simulación con un número de fragmentos distinto del de %2</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 is from another machine than %2, or its maths has been edited</source>
        <translation>%1 es de una máquina distinta de la de %2, o se han editado sus matemáticas</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1 was made by another version of Reelwright than %2</source>
        <translation>%1 se hizo con una versión de Reelwright distinta de la de %2</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>%1: this is not a shard; make it with simulate --shard I/N --json</source>
        <translation>%1: esto no es un fragmento; créalo con simulate --shard I/N --json</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>expected digits, but found %1</source>
        <translation>se esperaban dígitos, pero se encontró %1</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>no rounds have these sums</source>
        <translation>no hay rondas que den estas sumas</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>of %1 shards, these are missing: %2</source>
        <translation>de %1 fragmentos, faltan estos: %2</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>shard %1 is repeated: in %2 and in %3</source>
        <translation>el fragmento %1 está repetido: en %2 y en %3</translation>
    </message>
    <message>
        <location filename="../core/formats/shards.cpp"/>
        <source>there is no shard %1 of %2</source>
        <translation>no existe el fragmento %1 de %2</translation>
    </message>
    <message>
        <location filename="../core/formats/spin_reader.cpp"/>
        <source>a rule needs exactly one of the keys %1</source>
        <translation>una regla necesita exactamente una de las claves %1</translation>
    </message>
    <message>
        <location filename="../core/formats/spin_reader.cpp"/>
        <source>a variant has no variants</source>
        <translation>una variante no tiene variantes</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/formats/spin_reader.cpp"/>
        <source>an entry is an id or [id, weight], but this list has %n item(s)</source>
        <translation><numerusform>una entrada es un id o [id, peso], pero esta lista tiene %n elemento</numerusform><numerusform>una entrada es un id o [id, peso], pero esta lista tiene %n elementos</numerusform></translation>
    </message>
    <message>
        <location filename="../core/formats/spin_reader.cpp"/>
        <source>the count %1 is not a whole number</source>
        <translation>la cantidad %1 no es un número entero</translation>
    </message>
    <message>
        <location filename="../core/formats/spin_reader.cpp"/>
        <source>the count %1 is repeated; keep one of them</source>
        <translation>la cantidad %1 está repetida; deja solo una</translation>
    </message>
    <message>
        <location filename="../core/formats/spin_reader.cpp"/>
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>the count table is empty</source>
        <translation>la tabla de cantidades está vacía</translation>
    </message>
    <message>
        <location filename="../core/formats/spin_reader.cpp"/>
        <source>this list of symbols is empty; use null to ignore the reel</source>
        <translation>esta lista de símbolos está vacía; usa null para ignorar el rodillo</translation>
    </message>
    <message>
        <location filename="../core/formats/targets_json.cpp"/>
        <source>"least" is more than "most"</source>
        <translation>"least" es mayor que "most"</translation>
    </message>
    <message>
        <location filename="../core/formats/targets_json.cpp"/>
        <source>must be above 0, in whole hundredths</source>
        <translation>debe ser mayor que 0, en centésimas enteras</translation>
    </message>
    <message>
        <location filename="../core/formats/targets_json.cpp"/>
        <source>the key must be a number of stakes, such as "100"</source>
        <translation>la clave debe ser un número de apuestas totales, como "100"</translation>
    </message>
    <message>
        <location filename="../core/formats/targets_json.cpp"/>
        <source>there can be at most %1 targets for the odds of a win</source>
        <translation>puede haber como máximo %1 objetivos para la frecuencia de una ganancia</translation>
    </message>
    <message>
        <location filename="../core/formats/templates.cpp"/>
        <source>there is no template %1 among %2</source>
        <translation>no existe la plantilla %1 entre %2</translation>
    </message>
    <message>
        <location filename="../core/formats/theme_json.cpp"/>
        <source>a rectangle is [x, y, width, height]</source>
        <translation>un rectángulo es [x, y, ancho, alto]</translation>
    </message>
    <message>
        <location filename="../core/formats/theme_json.cpp"/>
        <source>there are %1 frames and the limit is %2</source>
        <translation>hay %1 fotogramas y el límite es %2</translation>
    </message>
    <message>
        <location filename="../core/formats/theme_json.cpp"/>
        <source>unknown part %1, with no "kind" to make it a new one</source>
        <translation>elemento desconocido %1, sin un "kind" que lo convierta en uno nuevo</translation>
    </message>
    <message>
        <location filename="../core/formats/theme_values.cpp"/>
        <source>%1 is not a colour such as "#ffcc00" or, with opacity, "#ffcc0080"</source>
        <translation>%1 no es un color como "#ffcc00" o, con opacidad, "#ffcc0080"</translation>
    </message>
    <message>
        <location filename="../core/formats/theme_values.cpp"/>
        <source>%1 is outside the range %2 to %3</source>
        <translation>%1 está fuera del rango de %2 a %3</translation>
    </message>
    <message>
        <location filename="../core/formats/theme_values.cpp"/>
        <source>the path %1 leaves the machine's folder; copy the file into the theme and name it with "/"</source>
        <translation>la ruta %1 sale de la carpeta de la máquina; copia el archivo en el tema y escribe su ruta con "/"</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/round_log.cpp"/>
        <source>%1: this already exists and is not a log of rounds; nothing was written</source>
        <translation>%1: ya existe y no es un registro de rondas; no se escribió nada</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/round_log.cpp"/>
        <source>the log needs the name of a file</source>
        <translation>el registro necesita el nombre de un archivo</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_engine.cpp"/>
        <source>In mode %1, %2 rounds do not reach the game's RTP of %3%: they give %4%. Export more rounds.</source>
        <translation>En el modo %1, %2 rondas no alcanzan el RTP del juego, que es del %3 %: dan un %4 %. Exporta más rondas.</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_engine.cpp"/>
        <source>No round was found for the band that begins at %1 stakes; its odds go to the wins beside it.</source>
        <translation>No se encontró ninguna ronda para el tramo que empieza en %1 apuestas totales; su probabilidad pasa a las ganancias vecinas.</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_engine.cpp"/>
        <source>The game's RTP is itself sampled: %1% ± %2 points, at 95%. The table has that estimate.</source>
        <translation>El propio RTP del juego sale de una muestra: %1 % ± %2 puntos, al 95 %. La tabla tiene esa estimación.</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_engine.cpp"/>
        <source>The interval is not reliable: the sample is too small for this machine's rare, large wins.</source>
        <translation>El intervalo no es fiable: la muestra es demasiado pequeña para las ganancias grandes y raras de esta máquina.</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_engine.cpp"/>
        <source>The odds of its bands of wins are sampled, and the rarest are rough.</source>
        <translation>Las frecuencias de sus tramos de ganancias salen de una muestra, y las más raras son aproximadas.</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>a pot grows from round to round, but a book has a fixed win; set the share to 0, which leaves the seed as a fixed prize</source>
        <translation>un bote crece de ronda en ronda, pero un libro tiene una ganancia fija; pon la aportación a 0, y el importe base quedará como premio fijo</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>a win of %1 of the stake, but the format holds only multiples of 0.1</source>
        <translation>una ganancia de %1 de la apuesta total, pero el formato solo admite múltiplos de 0,1</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>balance by pays with a step of 0.1 (balance M --rtp R --by pays --step 0.1 -o DIR)</source>
        <translation>equilibra por pagos con un paso de 0,1 (balance M --rtp R --by pays --step 0.1 -o DIR)</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>give this bonus its prizes in stakes ("per": "stake"), with one decimal at most</source>
        <translation>da los premios de este bono en apuestas totales ("per": "stake"), con un decimal como máximo</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>leave this menu one option, or put a draw in its place</source>
        <translation>deja una sola opción en este menú, o pon un sorteo en su lugar</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>let chance choose ("by": "chance")</source>
        <translation>deja que elija el azar ("by": "chance")</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>make the multipliers and the values of symbols whole numbers, and this pay a multiple of 0.1 of the stake</source>
        <translation>haz enteros los multiplicadores y los valores de los símbolos, y que este pago sea múltiplo de 0,1 de la apuesta total</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>or choose another button: with %1, the pays and prizes fit as they are</source>
        <translation>o elige otro botón: con %1, los pagos y los premios encajan tal como están</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>put a pick round or a wheel in the minefield's place</source>
        <translation>pon una ronda de elección o una ruleta en lugar del campo de minas</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>round the cap to one decimal</source>
        <translation>redondea el tope a un decimal</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>set pay_scale to 1, and balance by pays with a step of 0.1 (balance M --rtp R --by pays --step 0.1 -o DIR)</source>
        <translation>pon pay_scale a 1 y equilibra por pagos con un paso de 0,1 (balance M --rtp R --by pays --step 0.1 -o DIR)</translation>
    </message>
    <message>
        <location filename="../core/interchange/books/stake_fit.cpp"/>
        <source>what the player chooses changes the win, but a book is settled before it is shown</source>
        <translation>lo que elige el jugador cambia la ganancia, pero un libro está decidido antes de mostrarse</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/compare_matching.cpp"/>
        <source>a half stop</source>
        <translation>una media parada</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/compare_matching.cpp"/>
        <source>at a bet of %1, the line %2 pays %3 here and %4 there</source>
        <translation>con una apuesta de %1, la línea %2 paga %3 aquí y %4 allí</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/compare_matching.cpp"/>
        <source>the engine adds up the multipliers of wilds, so two plain wilds double a win</source>
        <translation>el motor suma los multiplicadores de los comodines, así que dos comodines simples duplican una ganancia</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/compare_matching.cpp"/>
        <source>the engine counts every wild on the line, whether or not it helps</source>
        <translation>el motor cuenta cada comodín de la línea, ayude o no</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/compare_matching.cpp"/>
        <source>the engine lets wilds alone win a match</source>
        <translation>el motor deja que los comodines solos ganen una combinación</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/compare_matching.cpp"/>
        <source>the engine reads lines only from the left</source>
        <translation>el motor solo lee las líneas desde la izquierda</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <source>a line there pays a multiple of the bet, never of the stake or a flat amount; this rule pays as it does at the cheapest button</source>
        <translation>allí una línea paga un múltiplo de la apuesta, nunca de la apuesta total ni un importe fijo; esta regla paga como en el botón más barato</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <source>a win of this rule can pass %1, which is the most that the engine can count</source>
        <translation>una ganancia de esta regla puede superar %1, que es lo máximo que puede contar el motor</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <source>the engine has no clusters; a full line of %1 pays as its smallest cluster</source>
        <translation>el motor no tiene clústeres; una línea completa de %1 paga como su clúster más pequeño</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <source>the engine has no expanding wilds; %1 stays in its cell</source>
        <translation>el motor no tiene comodines expansivos; %1 se queda en su casilla</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the engine has no least bet for a rule; this one, from a bet of %1, is left out</source>
        <translation>el motor no tiene apuesta mínima por regla; esta, desde una apuesta de %1, se omite</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <source>the engine has no ways; the ways of %1 are paid on lines</source>
        <translation>el motor no tiene formas; las formas de %1 se pagan en líneas</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <source>the engine has one wild, %1; %2 stands in for symbols, but multiplies nothing</source>
        <translation>el motor tiene un solo comodín, %1; %2 sustituye a símbolos, pero no multiplica nada</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_line_pays.cpp"/>
        <source>the engine pays only whole multiples of the bet; %1 becomes %2</source>
        <translation>el motor solo paga múltiplos enteros de la apuesta; %1 pasa a ser %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>Luanti can show a strip of %1 stops, not of %2; an even spread of them is kept</source>
        <translation>Luanti puede mostrar una tira de %1 paradas, no de %2; se conserva una selección uniforme</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine always shows 3 rows; each line keeps to the nearest of them</source>
        <translation>el motor siempre muestra 3 filas; cada línea se ciñe a la más cercana</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine draws one stop for each reel, not one for each cell</source>
        <translation>el motor sortea una parada por rodillo, no una por casilla</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine has no cascades; only the first window is paid</source>
        <translation>el motor no tiene cascadas; solo se paga la primera ventana</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine has no weights, so a weighted stop is repeated along the strip; these reels have weights: %1</source>
        <translation>el motor no tiene pesos, así que una parada con peso se repite a lo largo de la tira; estos rodillos tienen pesos: %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine has one strip for every reel, so that of reel %1 is used for reel(s) %2 too</source>
        <translation><numerusform>el motor tiene una sola tira para todos los rodillos, así que la del rodillo %1 se usa también en el rodillo %2</numerusform><numerusform>el motor tiene una sola tira para todos los rodillos, así que la del rodillo %1 se usa también en los rodillos %2</numerusform></translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine needs pay lines, and this machine has none; lines added: %1</source>
        <translation>el motor necesita líneas de pago y esta máquina no tiene; líneas añadidas: %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_reels.cpp"/>
        <source>the engine's chance of a half stop goes in steps of 1/200, up to 99/200; %1 becomes %2</source>
        <translation>en el motor, la probabilidad de media parada va en pasos de 1/200, hasta 99/200; %1 pasa a ser %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>%1 × %2 pays %3 here and %4 there (%5)</source>
        <translation>%1 × %2 paga %3 aquí y %4 allí (%5)</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>a prize of %1 here is %2 there (%3)</source>
        <translation>un premio de %1 aquí es de %2 allí (%3)</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>one rule of a symbol can start a wheel there; this one does not</source>
        <translation>allí solo una regla de un símbolo puede iniciar una ruleta; esta no lo hace</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>only the engine's bonus symbol can start a wheel; %1 does not</source>
        <translation>solo el símbolo de bono del motor puede iniciar una ruleta; %1 no lo hace</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the engine can play no feature but a wheel; %1 is left out</source>
        <translation>el motor no puede jugar más función que una ruleta; se omite %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the engine counts one symbol, not a mix; only %1 counts</source>
        <translation>el motor cuenta un símbolo, no una mezcla; solo cuenta %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the engine has one scatter and one bonus symbol; %1 does not pay anywhere</source>
        <translation>el motor tiene un scatter y un símbolo de bono; %1 deja de pagar en cualquier lugar</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the engine's bonus pays a whole, flat amount, whatever the bet: %1</source>
        <translation>el bono del motor paga un importe entero y fijo, sea cual sea la apuesta: %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the engine's scatter pays the count times one whole number times the bet: %1</source>
        <translation>el scatter del motor paga la cantidad por un número entero por la apuesta: %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the engine's wild cannot also pay anywhere; this rule is left out</source>
        <translation>el comodín del motor no puede pagar además en cualquier lugar; se omite esta regla</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/fit_scatters.cpp"/>
        <source>the wheel's weights are too large there, and are rounded</source>
        <translation>los pesos de la ruleta son demasiado grandes allí y se redondean</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_fit.cpp"/>
        <source>a row has room for %1 buttons, not %2; an even spread of them is kept</source>
        <translation>en una fila caben %1 botones, no %2; se conserva una selección uniforme</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_fit.cpp"/>
        <source>a spin there costs the bet times the lines, not the bet times %1</source>
        <translation>allí una tirada cuesta la apuesta por las líneas, no la apuesta por %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_fit.cpp"/>
        <source>the engine does not have these, so they are left out: %1</source>
        <translation>el motor no tiene lo siguiente, así que se omite: %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_fit.cpp"/>
        <source>the engine takes only whole bets; %1 becomes %2</source>
        <translation>el motor solo acepta apuestas enteras; %1 pasa a ser %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_folders.cpp"/>
        <source>%1 was changed or added after the last export, so nothing was written</source>
        <translation>%1 se cambió o se añadió tras la última exportación, así que no se escribió nada</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_folders.cpp"/>
        <source>the folder to write has no name</source>
        <translation>la carpeta de destino no tiene nombre</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_folders.cpp"/>
        <source>there is no such folder to take the Minislots engine from</source>
        <translation>no existe esa carpeta de la que tomar el motor de Minislots</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_folders.cpp"/>
        <source>this already exists and is not a folder; nothing was written</source>
        <translation>ya existe y no es una carpeta; no se escribió nada</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_folders.cpp"/>
        <source>this already exists and is not an empty folder; nothing was written</source>
        <translation>ya existe y no es una carpeta vacía; no se escribió nada</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_folders.cpp"/>
        <source>this folder holds over %1 MiB, which is too much for a mod</source>
        <translation>esta carpeta contiene más de %1 MiB, demasiado para un mod</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_folders.cpp"/>
        <source>this is not the Minislots engine; give the folder of the mod minislots_engine, which has its init.lua, or the modpack that holds that folder</source>
        <translation>esto no es el motor de Minislots; indica la carpeta del mod minislots_engine, que tiene su init.lua, o el modpack que contiene esa carpeta</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>A newly placed machine plays 1 line at a bet of 1, although no button offers that.</source>
        <translation>Una máquina recién colocada juega 1 línea con apuesta 1, aunque ningún botón lo ofrece.</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>Minislots: %1</source>
        <translation>Minislots: %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>No Minegeld note is in the cash slot's range, so the slot takes notes from %1 to %2.</source>
        <translation>Ningún billete de Minegeld está en el rango de la ranura, así que acepta billetes de %1 a %2.</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>Over its buttons it runs from %1% (%2) to %3% (%4).</source>
        <translation>Según el botón, va del %1 % (%2) al %3 % (%4).</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>Players can profit there: %1.</source>
        <translation>Allí los jugadores pueden salir ganando: %1.</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>The RTP in the Minislots engine is %1% (%2), against %3% here.</source>
        <translation>El RTP en el motor de Minislots es del %1 % (%2), frente al %3 % de aquí.</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>The RTP in the Minislots engine is %1% (%2).</source>
        <translation>El RTP en el motor de Minislots es del %1 % (%2).</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>The maximum balance there is %1.</source>
        <translation>Allí el saldo máximo es %1.</translation>
    </message>
    <message>
        <location filename="../core/interchange/luanti/luanti_verdict.cpp"/>
        <source>the engine returns %1% where this machine returns %2% (%3)</source>
        <translation>el motor devuelve el %1 %, mientras que esta máquina devuelve el %2 % (%3)</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <source>The draw in initiate_bonus has too many values to try them all, so the chances of its prizes may be slightly off.</source>
        <translation>El sorteo de initiate_bonus tiene demasiados valores para probarlos todos, así que las probabilidades de sus premios pueden desviarse un poco.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <source>initiate_bonus does not always return a whole number. Luanti drops the fractions of a balance, but here they are kept to the hundredth.</source>
        <translation>initiate_bonus no siempre devuelve un número entero. Luanti descarta las fracciones de un saldo, pero aquí se conservan hasta la centésima.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <source>it depends on the other wins of the spin</source>
        <translation>depende de las demás ganancias de la tirada</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <source>it depends on where the reels stop, on earlier calls or on the clock</source>
        <translation>depende de dónde paran los rodillos, de llamadas anteriores o del reloj</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <source>it does not always return a number from 0 to %1</source>
        <translation>no siempre devuelve un número de 0 a %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <location filename="../core/interchange/minislots/bonus_script.cpp"/>
        <source>its draw has more than %1 different prizes</source>
        <translation>su sorteo tiene más de %1 premios distintos</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <source>its draws from %1 have too many outcomes to try them all</source>
        <translation>sus sorteos con %1 tienen demasiados resultados para probarlos todos</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_probe.cpp"/>
        <source>min_bonus starts it without any bonus symbol</source>
        <translation>min_bonus lo inicia sin ningún símbolo de bono</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/bonus_script.cpp"/>
        <source>it has more than %1 different cases</source>
        <translation>tiene más de %1 casos distintos</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <source>%1 has no entry %2. The engine reads no further, so the entries after it were left out.</source>
        <translation>%1 no tiene la entrada %2. El motor no sigue leyendo, así que se omitieron las entradas posteriores.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <source>a list is needed here, but it is missing</source>
        <translation>aquí hace falta una lista, pero no está</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <source>a number is needed here, but it is missing</source>
        <translation>aquí hace falta un número, pero no está</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <source>a string is needed here, but it is missing</source>
        <translation>aquí hace falta una cadena, pero no está</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <source>the list is empty</source>
        <translation>la lista está vacía</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>this must be a list</source>
        <translation>esto debe ser una lista</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <source>this must be a number</source>
        <translation>esto debe ser un número</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/definition.cpp"/>
        <source>this must be a string</source>
        <translation>esto debe ser una cadena</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/doubts.cpp"/>
        <source>%1: %2 decides %3, and only a running Luanti can tell what it gives. Write that value into the script in its place.</source>
        <translation>%1: %2 determina %3, y solo un Luanti en ejecución puede saber qué devuelve. Escribe ese valor en el script en su lugar.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/doubts.cpp"/>
        <source>%1: %2 decides %3. It is taken as in a new world, with the default settings and only the mods that this one needs.</source>
        <translation>%1: %2 determina %3. Se toma como en un mundo nuevo, con los ajustes por defecto y solo los mods que este necesita.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/doubts.cpp"/>
        <source>%1: random numbers from %2 decide %3 as the mod loads, so in Luanti the machine differs from one start to the next. This is one of its forms.</source>
        <translation>%1: los números aleatorios de %2 determinan %3 al cargarse el mod, así que en Luanti la máquina varía de un inicio a otro. Esta es una de sus versiones.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/doubts.cpp"/>
        <source>%1: the order of %2 decides %3. In Luanti it can change from one start to the next; here it is alphabetical.</source>
        <translation>%1: el orden de %2 determina %3. En Luanti puede cambiar de un inicio a otro; aquí es alfabético.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/doubts.cpp"/>
        <source>%1: the script looks for the world's file %2, which is taken to be absent, as in a new world.</source>
        <translation>%1: el script busca el archivo %2 del mundo, que se da por inexistente, como en un mundo nuevo.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/doubts.cpp"/>
        <source>%1: the time from %2 decides %3, so in Luanti the machine is not always the same. This is one of its forms.</source>
        <translation>%1: la hora de %2 determina %3, así que en Luanti la máquina no es siempre la misma. Esta es una de sus versiones.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/help_markup.cpp"/>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>%1 entries is over the limit of %2</source>
        <translation>%1 entradas superan el límite de %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_bonus.cpp"/>
        <source>The bonus pays nothing, because initiate_bonus could not be carried over: %1.</source>
        <translation>El bono no paga nada, porque no se pudo trasladar initiate_bonus: %1.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_bonus.cpp"/>
        <source>it is not a function</source>
        <translation>no es una función</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_folder.cpp"/>
        <source>%1: there is no init.lua in this folder, so it is not a mod</source>
        <translation>%1: esta carpeta no tiene init.lua, así que no es un mod</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_folder.cpp"/>
        <source>%1: there is no such file or folder</source>
        <translation>%1: no existe ese archivo o carpeta</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_folder.cpp"/>
        <source>%1: this folder holds mods, but is not one itself; choose one of %2</source>
        <translation>%1: esta carpeta contiene mods, pero no es uno; elige uno de %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_folder.cpp"/>
        <source>it is outside the mod's folder</source>
        <translation>está fuera de la carpeta del mod</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_folder.cpp"/>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>there is no such file</source>
        <translation>no existe ese archivo</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>%1 is not a whole number. Luanti drops the fractions of a balance, but here they are kept to the hundredth.</source>
        <translation>%1 no es un número entero. Luanti descarta las fracciones de un saldo, pero aquí se conservan hasta la centésima.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>%1 is outside the range of 0 to %2</source>
        <translation>%1 está fuera del rango de 0 a %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>%1 names no symbol, so in Luanti it always wins. Here it does not when the first reel stops between symbols.</source>
        <translation>%1 no nombra ningún símbolo, así que en Luanti siempre gana. Aquí no gana cuando el primer rodillo para entre símbolos.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>%1 was left out: %2.</source>
        <translation>Se omitió %1: %2.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>%1 was left out: it has an empty list, so it never wins.</source>
        <translation>Se omitió %1: tiene una lista vacía, así que nunca gana.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>The line button %1 was left out, because the last line is number %2.</source>
        <translation>Se omitió el botón de líneas %1, porque la última línea es la número %2.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>The mod has no wild_multiplier, which today's engine needs. As in the engines before it, wilds multiply nothing.</source>
        <translation>El mod no tiene wild_multiplier, que el motor actual necesita. Como en los motores anteriores, los comodines no multiplican nada.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>a bet must be above 0, in whole hundredths</source>
        <translation>una apuesta debe ser mayor que 0, en centésimas enteras</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>a symbol's name cannot be empty</source>
        <translation>el nombre de un símbolo no puede estar vacío</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>an offset must be -1, 0 or 1, but this is %1</source>
        <translation>un desplazamiento debe ser -1, 0 o 1, pero es %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>there are more symbols than the limit of %1</source>
        <translation>hay más símbolos que el límite de %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>wild_doesnt_match is written as a list, which the engine ignores. It needs entries such as jackpot = true.</source>
        <translation>wild_doesnt_match está escrito como lista, y el motor lo ignora. Necesita entradas como jackpot = true.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_maths.cpp"/>
        <source>wild_multiplier was rounded from %1 to %2, because it must be whole here.</source>
        <translation>wild_multiplier se redondeó de %1 a %2, porque aquí debe ser entero.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_reader.cpp"/>
        <source>The cause may be that it uses what only a running Luanti has: %1.</source>
        <translation>Puede deberse a que usa algo que solo tiene un Luanti en ejecución: %1.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_reader.cpp"/>
        <source>The script asks too much of Luanti for all of it to be tried. The machine may also depend on %1.</source>
        <translation>El script consulta demasiadas cosas a Luanti para probarlas todas. La máquina puede depender también de %1.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_reader.cpp"/>
        <source>The script uses what only a running Luanti has: %1. Several answers were tried, and none changed the machine.</source>
        <translation>El script usa algo que solo tiene un Luanti en ejecución: %1. Se probaron varias respuestas y ninguna cambió la máquina.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_run.cpp"/>
        <source>%1: the mod has no machine %2</source>
        <translation>%1: el mod no tiene la máquina %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_run.cpp"/>
        <source>%1: the script ran, but never called minislots.register_machine</source>
        <translation>%1: el script se ejecutó, pero nunca llamó a minislots.register_machine</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/mod_run.cpp"/>
        <source>The script replaces the engine's %1 with its own. The odds here are those of the unchanged engine.</source>
        <translation>El script sustituye la función %1 del motor por una propia. Las frecuencias de aquí son las del motor sin modificar.</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>%1, which runs mods, could not be started: %2</source>
        <translation>no se pudo iniciar %1, que ejecuta los mods: %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>%1: LuaJIT stopped while it ran the script: %2</source>
        <translation>%1: LuaJIT se detuvo mientras ejecutaba el script: %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>%1: line %2</source>
        <translation>%1: línea %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>%1: line %2: %3</source>
        <translation>%1: línea %2: %3</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>cannot read %1: %2</source>
        <translation>no se puede leer %1: %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>the definition is too large to be a machine</source>
        <translation>la definición es demasiado grande para ser una máquina</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>the script needs more memory than the limit of %1 MiB</source>
        <translation>el script necesita más memoria que el límite de %1 MiB</translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>the script raised an error without a message</source>
        <translation>el script lanzó un error sin mensaje</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>the script seems endless: it was stopped at the limit of %n second(s)</source>
        <translation><numerusform>el script parece no tener fin: se detuvo en el límite de %n segundo</numerusform><numerusform>el script parece no tener fin: se detuvo en el límite de %n segundos</numerusform></translation>
    </message>
    <message>
        <location filename="../core/interchange/minislots/sandbox.cpp"/>
        <source>the script yields outside a coroutine</source>
        <translation>el script hace yield fuera de una corrutina</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/advice.cpp"/>
        <source>%1; and once that is settled: %2</source>
        <translation>%1; y una vez aclarado eso: %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/cell_numbers.cpp"/>
        <source>%1 is not from 0 to %2</source>
        <translation>%1 no está entre 0 y %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/cell_numbers.cpp"/>
        <source>expected a number, but found %1</source>
        <translation>se esperaba un número, pero hay %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/cell_numbers.cpp"/>
        <location filename="../core/io/json_field.cpp"/>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>expected a whole number, but found %1</source>
        <translation>se esperaba un número entero, pero se encontró %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/cell_numbers.cpp"/>
        <source>it holds %1; mend or recalculate it in the spreadsheet and save that again</source>
        <translation>contiene %1; corrígelo o recalcúlalo en la hoja de cálculo y vuelve a guardarla</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/cell_numbers.cpp"/>
        <source>the mark in %1 could be a decimal mark or could group thousands</source>
        <translation>el signo de %1 podría ser decimal o separar los miles</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/column_shape.cpp"/>
        <location filename="../core/interchange/tables/table_finder.cpp"/>
        <location filename="../core/interchange/tables/table_shape.cpp"/>
        <source>another table starts here</source>
        <translation>aquí empieza otra tabla</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/column_shape.cpp"/>
        <source>no heading says that the numbers from here on are for a reel</source>
        <translation>ningún encabezado indica que los números a partir de aquí sean de un rodillo</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/column_shape.cpp"/>
        <source>the cells from here on are unlike those beside them, so they may be totals or remarks</source>
        <translation>las celdas a partir de aquí difieren de las de al lado, así que quizá sean totales o comentarios</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/column_shape.cpp"/>
        <source>this is beside the data and looks like it, but has no heading</source>
        <translation>esto está junto a los datos y se les parece, pero no tiene encabezado</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/column_shape.cpp"/>
        <source>this is beside the data and looks like it, but its heading %1 is not understood</source>
        <translation>esto está junto a los datos y se les parece, pero no se entiende su encabezado %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/count_reader.cpp"/>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <location filename="../core/interchange/tables/table_file.cpp"/>
        <source>%1 is listed twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/count_reader.cpp"/>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>%1 stops is over the limit of %2</source>
        <translation>%1 paradas superan el límite de %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/count_reader.cpp"/>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>the table has no column of symbols</source>
        <translation>la tabla no tiene ninguna columna de símbolos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/count_reader.cpp"/>
        <source>these headings are those of a pay table, not of reels</source>
        <translation>estos encabezados son de una tabla de pagos, no de rodillos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/count_reader.cpp"/>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>this reel has no symbols</source>
        <translation>este rodillo no tiene símbolos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/csv.cpp"/>
        <source>a quotation mark is opened and never closed</source>
        <translation>se abren unas comillas que nunca se cierran</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/csv.cpp"/>
        <source>brackets are read only as plain lists, one for each row; save this as CSV</source>
        <translation>los corchetes solo se leen como listas simples, una por fila; guarda esto como CSV</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/csv.cpp"/>
        <source>the encoding %1 is not known</source>
        <translation>no se conoce la codificación %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/csv.cpp"/>
        <source>the file is not written in %1</source>
        <translation>el archivo no está escrito en %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/csv.cpp"/>
        <source>this is not a CSV, TSV or xlsx file: it holds binary data</source>
        <translation>esto no es un archivo CSV, TSV ni xlsx: contiene datos binarios</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/heading_rows.cpp"/>
        <source>the cells from here on could be headings or the start of the data</source>
        <translation>las celdas a partir de aquí podrían ser encabezados o el comienzo de los datos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/heading_rows.cpp"/>
        <source>the table has headings, but nothing under them</source>
        <translation>la tabla tiene encabezados, pero nada debajo</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/heading_rows.cpp"/>
        <source>these are headings, but there is another table before them</source>
        <translation>esto son encabezados, pero antes hay otra tabla</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>%1 lines is over the limit of %2</source>
        <translation>%1 líneas superan el límite de %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>Every %1 rows of 0 and 1 are taken for a drawing of one line. If each row is a line, say that the top row is 0.</source>
        <translation>Cada %1 filas de 0 y 1 se toman como el dibujo de una línea. Si cada fila es una línea, indica que la fila de arriba es la 0.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>The rows run from -1 to 1, and -1 is taken for the top one.</source>
        <translation>Las filas van de -1 a 1, y -1 se toma como la de arriba.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>a drawn line needs a window with one mark on each reel, and a dash or a 0 in every other cell</source>
        <translation>una línea dibujada necesita una ventana con una marca en cada rodillo, y un guion o un 0 en todas las demás celdas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>expected the number of a row, but found %1</source>
        <translation>se esperaba el número de una fila, pero hay %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>lines need a column for each reel</source>
        <translation>las líneas necesitan una columna por rodillo</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>no line has a row 0, so the rows could be counted from 0 or from 1</source>
        <translation>ninguna línea tiene fila 0, así que las filas podrían contarse desde 0 o desde 1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>no two reels share a number, so these look like the numbers of cells, not of rows</source>
        <translation>no hay dos rodillos con un mismo número, así que parecen números de casillas, no de filas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>row %1 is outside any window, whose rows are %2 to %3</source>
        <translation>la fila %1 queda fuera de cualquier ventana, cuyas filas van de %2 a %3</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>the line names %n row(s), but there are %1 reels</source>
        <translation><numerusform>la línea indica %n fila, pero hay %1 rodillos</numerusform><numerusform>la línea indica %n filas, pero hay %1 rodillos</numerusform></translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>the reels could be numbered across from here, or down</source>
        <translation>los rodillos podrían estar numerados desde aquí hacia la derecha o hacia abajo</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <source>the table lists symbols, so it does not hold lines</source>
        <translation>la tabla enumera símbolos, así que no contiene líneas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/line_reader.cpp"/>
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <source>with %1 × %2 cells and no headings, the reels could run either way</source>
        <translation>con %1 × %2 celdas y sin encabezados, los rodillos podrían ir en cualquiera de los dos sentidos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>no heading says how many symbols each of these pays is for</source>
        <translation>ningún encabezado dice a cuántos símbolos corresponde cada uno de estos pagos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>the pays could be under %1 or under %2</source>
        <translation>los pagos podrían estar bajo %1 o bajo %2</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>the table has %n column(s) of pays, not %1</source>
        <translation><numerusform>la tabla tiene %n columna de pagos, no %1</numerusform><numerusform>la tabla tiene %n columnas de pagos, no %1</numerusform></translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>the table has no column of pays</source>
        <translation>la tabla no tiene ninguna columna de pagos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>there is a column for each bet, but this pay does not grow in step with the bet</source>
        <translation>hay una columna por apuesta, pero este pago no crece en proporción a la apuesta</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>these are pays for a bet of several coins, but none are for a bet of 1</source>
        <translation>estos pagos son para una apuesta de varias monedas, pero no hay ninguno para una apuesta de 1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_columns.cpp"/>
        <source>two columns are for the count %1, as if there were two tables</source>
        <translation>hay dos columnas para la cantidad %1, como si hubiera dos tablas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_combinations.cpp"/>
        <source>%1 does not name a symbol for each reel; write "any" for any symbol and "a|b" for one of several</source>
        <translation>%1 no indica un símbolo por rodillo; escribe "any" para cualquier símbolo y "a|b" para uno de varios</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>%1 pays as the other symbols do. To make it pay anywhere, give it "scatter" in a column called Rule.</source>
        <translation>%1 paga como los demás símbolos. Para que pague en cualquier lugar, ponle "scatter" en una columna llamada Rule.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>%1 rules is over the limit of %2</source>
        <translation>%1 reglas superan el límite de %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>a count must be at least 1, but this is %1</source>
        <translation>una cantidad debe ser al menos 1, pero es %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>a pattern needs a column for each reel, and no symbol beside them</source>
        <translation>un patrón necesita una columna por rodillo y ningún símbolo a su lado</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>expected a count, but found %1</source>
        <translation>se esperaba una cantidad, pero hay %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>expected counts and times such as 3=10|4=15, but found %1</source>
        <translation>se esperaban cantidades y veces como 3=10|4=15, pero hay %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>expected one of %1, but found %2</source>
        <translation>se esperaba uno de %1, pero hay %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>expected whole numbers such as 1|3|5, but found %1</source>
        <translation>se esperaban números enteros como 1|3|5, pero se encontró %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>no line is %1 symbols long, so this pays for a cluster or for scattered symbols</source>
        <translation>ninguna línea tiene %1 símbolos, así que esto paga por un clúster o por símbolos dispersos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>nothing in the table pays more than 0</source>
        <translation>nada en la tabla paga más de 0</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>reels are numbered from 1 to %1, but this is %2</source>
        <translation>los rodillos se numeran de 1 a %1, pero aquí pone %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>the symbol has a pay for the count %1 already</source>
        <translation>el símbolo ya tiene un pago para la cantidad %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>the table has a column for each reel, but none for the pay</source>
        <translation>la tabla tiene una columna por rodillo, pero ninguna para el pago</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>there must be one share for each symbol of the rule</source>
        <translation>debe haber una parte por cada símbolo de la regla</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>this pay has no symbol</source>
        <translation>este pago no tiene símbolo</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/pay_reader.cpp"/>
        <source>this pay is a multiple of the bet, but another in its row is a multiple of the whole stake</source>
        <translation>este pago se multiplica por la apuesta, pero otro de su fila se multiplica por la apuesta total</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>%1 reels is over the limit of %2</source>
        <translation>%1 rodillos superan el límite de %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <source>it is not clear which reel these weights are for; give the heading the reel's number, or leave them out</source>
        <translation>no está claro de qué rodillo son estos pesos; pon el número del rodillo en el encabezado u omítelos</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <source>symbols and weights come in pairs of columns, but the table has %n column(s)</source>
        <translation><numerusform>los símbolos y los pesos van en parejas de columnas, pero la tabla tiene %n columna</numerusform><numerusform>los símbolos y los pesos van en parejas de columnas, pero la tabla tiene %n columnas</numerusform></translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <source>the numbers under %1 could be the weights of the stops</source>
        <translation>los números bajo %1 podrían ser los pesos de las paradas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>the table gives numbers for each symbol, so it does not hold strips</source>
        <translation>la tabla da números para cada símbolo, así que no contiene tiras</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_layout.cpp"/>
        <source>there are only numbers from here on, beside reels with names; they could be codes or weights</source>
        <translation>a partir de aquí solo hay números, junto a rodillos con nombres; podrían ser códigos o pesos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>%1 is a list or a remark, not a symbol</source>
        <translation>%1 es una lista o un comentario, no un símbolo</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>%1 is merged over several cells, as a title is; unmerge them if it is a symbol</source>
        <translation>%1 ocupa varias celdas combinadas, como un título; si es un símbolo, hay que separarlas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>The dashes or empty cells at the ends of strips, as in cell %1, are taken for stops.</source>
        <translation>Los guiones o las celdas vacías al final de las tiras, como en la celda %1, se toman por paradas.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>The dashes or the like (%1) at the ends of the shorter strips are taken for padding, not for blank stops.</source>
        <translation>Los guiones o similares (%1) al final de las tiras más cortas se toman por relleno, no por paradas en blanco.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>each symbol from here on comes only once, so this looks like a list of symbols and not like a strip</source>
        <translation>cada símbolo a partir de aquí aparece una sola vez, así que parece una lista de símbolos y no una tira</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>the dashes or empty cells from here on could be blank stops, or could only fill up the strip</source>
        <translation>los guiones o las celdas vacías a partir de aquí podrían ser paradas en blanco o solo relleno de la tira</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>the last stops are numbered but empty on every reel, so they could be blanks</source>
        <translation>las últimas paradas están numeradas pero vacías en todos los rodillos, así que podrían ser símbolos en blanco</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>the weight is missing</source>
        <translation>falta el peso</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the weights are all 0, so the reel cannot stop</source>
        <translation>todos los pesos son 0, así que el rodillo no puede parar</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>there is no symbol here, but the strip goes on after it</source>
        <translation>aquí no hay símbolo, pero la tira continúa después</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_reader.cpp"/>
        <source>this weight has no symbol</source>
        <translation>este peso no tiene símbolo</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_rows.cpp"/>
        <source>the strips have empty rows, which could be blanks on every reel</source>
        <translation>las tiras tienen filas vacías, que podrían ser paradas en blanco en todos los rodillos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_table.cpp"/>
        <source>row %1, column %2: there is an empty cell above this one</source>
        <translation>fila %1, columna %2: hay una celda vacía encima de esta</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_table.cpp"/>
        <source>row %1, column %2: unknown symbol %3</source>
        <translation>fila %1, columna %2: símbolo desconocido %3</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/strip_table.cpp"/>
        <source>the clipboard holds no symbols</source>
        <translation>el portapapeles no contiene símbolos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/symbol_names.cpp"/>
        <source>%1 could be the symbol %2 or %3</source>
        <translation>%1 podría ser el símbolo %2 o %3</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/symbol_names.cpp"/>
        <source>%1 has a bracket or other mark of JSON, YAML or Markdown; save the table as CSV</source>
        <translation>%1 tiene un corchete u otro signo de JSON, YAML o Markdown; guarda la tabla como CSV</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/symbol_names.cpp"/>
        <source>%1 is taken for %2.</source>
        <translation>%1 se toma por %2.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/symbol_names.cpp"/>
        <source>expected a symbol, but the cell is empty</source>
        <translation>se esperaba un símbolo, pero la celda está vacía</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/symbol_names.cpp"/>
        <source>the code %1 is not among those that were given names</source>
        <translation>el código %1 no está entre los que recibieron un nombre</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/symbol_names.cpp"/>
        <source>the table has more symbols than the limit of %1</source>
        <translation>la tabla supera el límite de %1 símbolos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>The numbering jumps from %1 to %2 in cell %3.</source>
        <translation>La numeración salta de %1 a %2 en la celda %3.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>The rows are put in the order of their numbers.</source>
        <translation>Las filas se ordenan por sus números.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>The symbols are known by their codes, so those are used.</source>
        <translation>Los símbolos se conocen por sus códigos, así que se usan estos.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>expected a reel, but the cell is empty</source>
        <translation>se esperaba un rodillo, pero la celda está vacía</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>reel %1 is also in cell %2, as if there were two tables</source>
        <translation>el rodillo %1 está también en la celda %2, como si hubiera dos tablas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>the number %1 is also in cell %2, as if there were two tables</source>
        <translation>el número %1 está también en la celda %2, como si hubiera dos tablas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>the numbering jumps from %1 to %2, so stops may be missing</source>
        <translation>la numeración salta de %1 a %2, así que pueden faltar paradas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>the numbers from here on could be an index or the first reel</source>
        <translation>los números a partir de aquí podrían ser un índice o el primer rodillo</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>the table has no column for a reel</source>
        <translation>la tabla no tiene ninguna columna para un rodillo</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_columns.cpp"/>
        <source>this is reel %1, but there is no reel %2</source>
        <translation>este es el rodillo %1, pero no hay rodillo %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_export.cpp"/>
        <source>%1: this already exists, and only --force replaces it; nothing was written</source>
        <translation>%1: esto ya existe y solo --force lo reemplaza; no se ha escrito nada</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_export.cpp"/>
        <source>%1: this is not a folder; nothing was written</source>
        <translation>%1: esto no es una carpeta; no se ha escrito nada</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_file.cpp"/>
        <source>no table here has the columns Code and Symbol</source>
        <translation>aquí no hay ninguna tabla con las columnas Code y Symbol</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_file.cpp"/>
        <source>the table could be on any of the sheets %1</source>
        <translation>la tabla podría estar en cualquiera de las hojas %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_file.cpp"/>
        <source>there is no sheet %1: only an xlsx file has sheets</source>
        <translation>no existe la hoja %1: solo un archivo xlsx tiene hojas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_file.cpp"/>
        <source>there is no sheet %1; the workbook has %2</source>
        <translation>no existe la hoja %1; el libro tiene %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_file.cpp"/>
        <source>this is an old Excel (.xls) file, or one with a password; save it as .xlsx or .csv and import that</source>
        <translation>es un archivo antiguo de Excel (.xls) o tiene contraseña; guárdalo como .xlsx o .csv e importa ese</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_file.cpp"/>
        <source>this is not a CSV, TSV or xlsx file; save it as .xlsx or .csv and import that</source>
        <translation>esto no es un archivo CSV, TSV ni xlsx; guárdalo como .xlsx o .csv e importa ese</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_finder.cpp"/>
        <source>the cells that are left to read are empty</source>
        <translation>las celdas que quedan por leer están vacías</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_finder.cpp"/>
        <location filename="../core/interchange/tables/worksheet.cpp"/>
        <source>the table has more cells than the limit of %1</source>
        <translation>la tabla supera el límite de %1 celdas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_finder.cpp"/>
        <source>the table is empty</source>
        <translation>la tabla está vacía</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>Counts give no order, so each symbol is spread out along its strip.</source>
        <translation>Las cantidades no dan un orden, así que cada símbolo se reparte a lo largo de su tira.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Pays</source>
        <translation>Pagos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <location filename="../editor/bench/choices_form.cpp"/>
        <location filename="../editor/exchange/report/live_spin.cpp"/>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/reels/strip_view.cpp"/>
        <source>Reel %1</source>
        <translation>Rodillo %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>Stop</source>
        <translation>Parada</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <location filename="../editor/art/cast_panel.cpp"/>
        <location filename="../editor/art/import_lists.cpp"/>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>The %1 rule is kept.</source>
        <translation>Se conserva la regla %1.</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>The import adds %n symbol(s), not wild: %1.</source>
        <translation><numerusform>La importación añade %n símbolo, que no es comodín: %1.</numerusform><numerusform>La importación añade %n símbolos, ninguno de ellos comodín: %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>The import removes %n rule(s) that the table does not have.</source>
        <translation><numerusform>La importación quita %n regla que no está en la tabla.</numerusform><numerusform>La importación quita %n reglas que no están en la tabla.</numerusform></translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>The rule that starts %1 is kept.</source>
        <translation>Se conserva la regla que inicia %1.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>The window becomes %1 × %2.</source>
        <translation>La ventana pasa a ser de %1 × %2.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>There are pays for %1, which no reel has.</source>
        <translation>Hay pagos para %1, sin presencia en ningún rodillo.</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>starts %1</source>
        <translation>inicia %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>the lines need %1 rows, but the machine's window has %2</source>
        <translation>las líneas necesitan %1 filas, pero la ventana de la máquina tiene %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>the machine would have an error: %1</source>
        <translation>la máquina tendría un error: %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/interchange/tables/table_import.cpp"/>
        <source>the table is for %n reel(s), but the machine has %1</source>
        <translation><numerusform>la tabla es para %n rodillo, pero la máquina tiene %1</numerusform><numerusform>la tabla es para %n rodillos, pero la máquina tiene %1</numerusform></translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Cluster</source>
        <translation>Clúster</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Counts</source>
        <translation>Cantidades</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Decimal mark</source>
        <translation>Signo decimal</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Direction</source>
        <translation>Sentido</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Empty cells are</source>
        <translation>Las celdas vacías son</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Heading rows</source>
        <translation>Filas de encabezado</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Hidden cells</source>
        <translation>Celdas ocultas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>How many rows of headings there are, not counting a title</source>
        <translation>Cuántas filas de encabezados hay, sin contar el título</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>In columns</source>
        <translation>En columnas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>In rows</source>
        <translation>En filas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Index column</source>
        <translation>Columna de índice</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Kind of rule</source>
        <translation>Tipo de regla</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Pass over</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Pass them over</source>
        <translation>Omitirlas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Read them</source>
        <translation>Leerlas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Rows and columns that are data, though unlike the others</source>
        <translation>Filas y columnas que son datos, aunque difieran de las demás</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Rows and columns that are not data</source>
        <translation>Filas y columnas que no son datos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Run</source>
        <comment>a kind of rule</comment>
        <translation>Serie</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Scatter</source>
        <translation>Scatter</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Separator</source>
        <translation>Separador</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Spaces</source>
        <translation>Espacios</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Strips are padded</source>
        <translation>Las tiras tienen relleno</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Strips: whether each reel is followed by its weights. Counts: whether they are weights</source>
        <translation>Tiras: si a cada rodillo le siguen sus pesos. Cantidades: si son pesos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Take as data</source>
        <translation>Tomar como datos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The cells to read, where a sheet holds more than the table</source>
        <translation>Las celdas que se leen, si la hoja contiene algo más que la tabla</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The count that each column of pays is for</source>
        <translation>La cantidad a la que corresponde cada columna de pagos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The decimal mark</source>
        <translation>El signo decimal</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The encoding of a text file</source>
        <translation>La codificación de un archivo de texto</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The kind of rule, for pays that do not say</source>
        <translation>El tipo de regla, para los pagos que no lo indican</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The number that lines give the top row</source>
        <translation>El número que las líneas dan a la fila superior</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The symbol that an empty cell of a strip stands for</source>
        <translation>El símbolo que representa una celda vacía de una tira</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>The top row is</source>
        <translation>La fila superior es</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Vertical bar</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Ways</source>
        <translation>Formas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>What stands between the cells of a text file</source>
        <translation>Lo que separa las celdas de un archivo de texto</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>What to do with the hidden rows and columns of an xlsx file</source>
        <translation>Qué hacer con las filas y columnas ocultas de un archivo xlsx</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Whether dashes and empty cells after a strip's last symbol are padding, not stops</source>
        <translation>Si los guiones y las celdas vacías tras el último símbolo de una tira son relleno, y no paradas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Whether each reel, or each count of a pay table, is a column or a row</source>
        <translation>Si cada rodillo, o cada cantidad de una tabla de pagos, es una columna o una fila</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <source>Whether the first column only numbers the rows</source>
        <translation>Si la primera columna solo numera las filas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_options.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>%1 is in a hidden row or column</source>
        <translation>%1 está en una fila o columna oculta</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as a title or remark</source>
        <translation>Se omite por ser un título o comentario</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as a total or summary</source>
        <translation>Se omite por ser un total o resumen</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as asked</source>
        <translation>Se omite como se pidió</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as hidden</source>
        <translation>Se omite por estar oculto</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as no part of the table</source>
        <translation>Se omite por no formar parte de la tabla</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as not needed</source>
        <translation>Se omite por no ser necesario</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as padding</source>
        <translation>Se omite por ser relleno</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>Passed over as unlike the data</source>
        <translation>Se omite por diferir de los datos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_reading.cpp"/>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_shape.cpp"/>
        <source>%1 seems to stand for several symbols; pays can name them as "a|b"</source>
        <translation>%1 parece representar varios símbolos; en los pagos se pueden indicar como "a|b"</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_shape.cpp"/>
        <source>the table has no row of data</source>
        <translation>la tabla no tiene ninguna fila de datos</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/table_shape.cpp"/>
        <source>what starts with %1 is unlike the data beside it, so it may be a total or a remark</source>
        <translation>lo que empieza por %1 difiere de los datos de al lado, así que quizá sea un total o un comentario</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/worksheet.cpp"/>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/worksheet.cpp"/>
        <source>%1; settle it with %2</source>
        <translation>%1; acláralo con %2</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/worksheet.cpp"/>
        <location filename="../core/interchange/tables/xlsx.cpp"/>
        <source>(a date)</source>
        <translation>(una fecha)</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/worksheet.cpp"/>
        <source>cell %1 (row %2, column %3): %4</source>
        <translation>celda %1 (fila %2, columna %3): %4</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx.cpp"/>
        <source>(a formula without a saved result)</source>
        <translation>(una fórmula sin resultado guardado)</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx.cpp"/>
        <source>the workbook has more sheets than the limit of %1</source>
        <translation>el libro supera el límite de %1 hojas</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx.cpp"/>
        <source>the workbook holds too much; save the table in a file of its own</source>
        <translation>el libro contiene demasiado; guarda la tabla en un archivo aparte</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx.cpp"/>
        <source>the workbook is damaged: it lacks %1</source>
        <translation>el libro está dañado: le falta %1</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx.cpp"/>
        <source>the workbook is damaged: this cell's text is missing</source>
        <translation>el libro está dañado: falta el texto de esta celda</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx.cpp"/>
        <source>this is a zip file, but not an xlsx workbook</source>
        <translation>es un archivo zip, pero no un libro xlsx</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx_archive.cpp"/>
        <source>the workbook is damaged and cannot be unpacked</source>
        <translation>el libro está dañado y no se puede descomprimir</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx_archive.cpp"/>
        <source>this is a binary (.xlsb) workbook; save it as .xlsx or .csv and import that</source>
        <translation>es un libro binario (.xlsb); guárdalo como .xlsx o .csv e importa ese</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx_archive.cpp"/>
        <source>this is an OpenDocument (.ods) file; save it as .xlsx or .csv and import that</source>
        <translation>es un archivo OpenDocument (.ods); guárdalo como .xlsx o .csv e importa ese</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx_archive.cpp"/>
        <source>unpacked, the workbook is larger than the limit of %1 MiB</source>
        <translation>descomprimido, el libro supera el límite de %1 MiB</translation>
    </message>
    <message>
        <location filename="../core/interchange/tables/xlsx_xml.cpp"/>
        <source>the workbook is damaged: %1, line %2</source>
        <translation>el libro está dañado: %1, línea %2</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>%1 is a link; a bundle may hold only files</source>
        <translation>%1 es un enlace; un paquete solo puede contener archivos</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>cannot be unpacked: %1</source>
        <translation>no se puede desempaquetar: %1</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>cannot be unpacked: the bundle is damaged</source>
        <translation>no se puede desempaquetar: el paquete está dañado</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>the bundle could not be packed</source>
        <translation>no se pudo crear el paquete</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>the bundle holds %1 machines; it may hold one</source>
        <translation>el paquete contiene %1 máquinas; solo puede contener una</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>the bundle holds no machine.json</source>
        <translation>el paquete no contiene machine.json</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>the path %1 leaves the machine's folder</source>
        <translation>la ruta %1 sale de la carpeta de la máquina</translation>
    </message>
    <message>
        <location filename="../core/io/bundle.cpp"/>
        <source>this is not a .reel bundle, or it is damaged</source>
        <translation>esto no es un paquete .reel, o está dañado</translation>
    </message>
    <message>
        <location filename="../core/io/file_source.cpp"/>
        <source>%1 is a link to another folder; copy that folder in instead</source>
        <translation>%1 es un enlace a otra carpeta; copia esa carpeta dentro en su lugar</translation>
    </message>
    <message>
        <location filename="../core/io/file_source.cpp"/>
        <source>%1: there is no such file, folder or bundled machine</source>
        <translation>%1: no existe ese archivo, carpeta ni máquina incluida</translation>
    </message>
    <message>
        <location filename="../core/io/file_source.cpp"/>
        <source>%1: this folder has no machine.json</source>
        <translation>%1: esta carpeta no tiene machine.json</translation>
    </message>
    <message>
        <location filename="../core/io/file_source.cpp"/>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <location filename="../core/io/file_source.cpp"/>
        <source>cannot be read: this is not a plain file</source>
        <translation>no se puede leer: no es un archivo normal</translation>
    </message>
    <message>
        <location filename="../core/io/file_source.cpp"/>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>el archivo supera el límite de %1 MiB</translation>
    </message>
    <message>
        <location filename="../core/io/file_source.cpp"/>
        <source>this is a link that leaves the machine's folder; copy the file in instead</source>
        <translation>este enlace sale de la carpeta de la máquina; copia el archivo dentro</translation>
    </message>
    <message>
        <location filename="../core/io/file_writing.cpp"/>
        <source>%1: this already exists and is not an empty folder; nothing was written</source>
        <translation>%1: ya existe y no es una carpeta vacía; no se escribió nada</translation>
    </message>
    <message>
        <location filename="../core/io/file_writing.cpp"/>
        <source>another program is writing it</source>
        <translation>otro programa está escribiendo ahí</translation>
    </message>
    <message>
        <location filename="../core/io/file_writing.cpp"/>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <source>this is not a plain file</source>
        <translation>esto no es un archivo normal</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>%1 is not one of %2</source>
        <translation>%1 no es uno de %2</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>%1 is too large: the limit is 1,000,000,000 (10^9)</source>
        <translation>%1 es demasiado grande: el límite es 1 000 000 000 (10^9)</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>a list in [ ]</source>
        <translation>una lista entre [ ]</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>a name in quotes</source>
        <translation>un nombre entre comillas</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>an object in { }</source>
        <translation>un objeto entre { }</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>expected %1, but found %2</source>
        <translation>se esperaba %1, pero se encontró %2</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>format %1 is newer than this version of Reelwright, which reads format %2</source>
        <translation>el formato %1 es más reciente que esta versión de Reelwright, que lee el formato %2</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>one of %1</source>
        <translation>uno de %1</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>the key %1 is repeated; keep one of them</source>
        <translation>la clave %1 está repetida; deja solo una</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>the required key %1 is missing</source>
        <translation>falta la clave obligatoria %1</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>the text %1</source>
        <translation>el texto %1</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>there is no format %1; use %2</source>
        <translation>no existe el formato %1; usa %2</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>this number has more than the limit of 400 places</source>
        <translation>este número supera el límite de 400 cifras</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <location filename="../core/io/json_field.cpp"/>
        <source>unknown key %1</source>
        <translation>clave desconocida %1</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>%1 is not a number, true, false or null; keys and text go in double quotes</source>
        <translation>%1 no es un número, true, false ni null; las claves y el texto van entre comillas dobles</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>a comment starts with // or stands between /* and */</source>
        <translation>un comentario empieza por // o va entre /* y */</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <location filename="../qml/art/svg_source.cpp"/>
        <source>nested deeper than the limit of %1</source>
        <translation>supera el límite de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>not valid JSON (%1)</source>
        <translation>no es JSON válido (%1)</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>not valid JSON (%1); is a comma missing before this?</source>
        <translation>no es JSON válido (%1); ¿falta una coma antes?</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>text must be in plain double quotes (")</source>
        <translation>el texto debe ir entre comillas dobles rectas (")</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>the file ends too early: a closing bracket or brace is missing</source>
        <translation>el archivo termina demasiado pronto: falta un corchete o una llave de cierre</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <location filename="../qml/art/asset_check.cpp"/>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>this comment is never closed with */</source>
        <translation>este comentario nunca se cierra con */</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>this is a Markdown code fence; remove it, and the one at the end</source>
        <translation>esto es un delimitador de código de Markdown; quítalo, y también el del final</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>this is a no-break space; replace it with a plain one</source>
        <translation>esto es un espacio de no separación; cámbialo por uno normal</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>this is not UTF-8 or UTF-16 text; save the file as UTF-8</source>
        <translation>esto no es texto UTF-8 ni UTF-16; guarda el archivo como UTF-8</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>this number is too large</source>
        <translation>este número es demasiado grande</translation>
    </message>
    <message>
        <location filename="../core/io/json_parser.cpp"/>
        <source>write the number %1 as %2</source>
        <translation>escribe el número %1 como %2</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>%1 characters is over the limit of %2</source>
        <translation>%1 caracteres superan el límite de %2</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>%1 is over the limit of %2 (10^15)</source>
        <translation>%1 supera el límite de %2 (10^15)</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>the amount %1 is not in whole hundredths</source>
        <translation>el importe %1 no está en centésimas enteras</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>the amount must be above 0, but this is %1</source>
        <translation>el importe debe ser mayor que 0, pero es %1</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>the notes that the machine takes can fill it to %1 at most, but its cheapest spin costs %2</source>
        <translation>los billetes que acepta la máquina la cargan como máximo hasta %1, pero su tirada más barata cuesta %2</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>there is no note or coin from %1 to %2; they run 0.01, 0.02, 0.05 and so on to 1,000</source>
        <translation>no hay billetes ni monedas de %1 a %2; van de 0,01, 0,02, 0,05 y así hasta 1000</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>this must be one line of plain text</source>
        <translation>esto debe ser una sola línea de texto sin formato</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>this must not begin or end with a space</source>
        <translation>esto no debe empezar ni terminar con un espacio</translation>
    </message>
    <message>
        <location filename="../core/machine/cabinet_validation.cpp"/>
        <source>unknown target %1</source>
        <translation>destino desconocido %1</translation>
    </message>
    <message>
        <location filename="../core/machine/checker.h"/>
        <source>%1 cannot be negative, but this is %2</source>
        <translation>%1 no puede ser menor que cero, pero es %2</translation>
    </message>
    <message>
        <location filename="../core/machine/checker.h"/>
        <source>%1 must be at least %2, but this is %3</source>
        <translation>%1 debe ser al menos %2, pero es %3</translation>
    </message>
    <message>
        <location filename="../core/machine/checker.h"/>
        <source>%1 of %2 is over the limit of %3 (10^9)</source>
        <translation>%1 de %2 supera el límite de %3 (10^9)</translation>
    </message>
    <message>
        <location filename="../core/machine/denominations.cpp"/>
        <source>There is more cash here than can be counted.</source>
        <translation>Aquí hay más efectivo del que se puede contar.</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>%1 symbols pay less than %2 do</source>
        <translation>%1 símbolos pagan menos que %2</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>a count of %1 can never win: the window has %2 cells</source>
        <translation>la cantidad %1 nunca puede ganar: la ventana tiene %2 casillas</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>no scatter rule starts the feature %1</source>
        <translation>ninguna regla de scatter inicia la función %1</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>the symbol %1 is on no strip</source>
        <translation>el símbolo %1 no está en ninguna tira</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>this line repeats %1</source>
        <translation>esta línea repite %1</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>this rule can never win: it pays on lines, and the machine has none</source>
        <translation>esta regla nunca puede ganar: paga en líneas, y la máquina no tiene</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>this rule can never win: none of its symbols is on a strip</source>
        <translation>esta regla nunca puede ganar: ninguno de sus símbolos está en una tira</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>this rule can never win: the highest bet on offer is %1</source>
        <translation>esta regla nunca puede ganar: la apuesta más alta disponible es %1</translation>
    </message>
    <message>
        <location filename="../core/machine/design_warnings.cpp"/>
        <source>this rule repeats %1</source>
        <translation>esta regla repite %1</translation>
    </message>
    <message>
        <location filename="../core/machine/edits.cpp"/>
        <source>Lines dropped because they now repeat another: %1</source>
        <translation>Líneas eliminadas porque ahora repiten otra: %1</translation>
    </message>
    <message>
        <location filename="../core/machine/edits.cpp"/>
        <source>Lines moved to stay inside the window: %1</source>
        <translation>Líneas movidas para que queden dentro de la ventana: %1</translation>
    </message>
    <message>
        <location filename="../core/machine/edits.cpp"/>
        <source>Modifiers, boosts, meters and sticky symbols dropped: %1</source>
        <translation>Modificadores, potenciadores, medidores y símbolos fijos descartados: %1</translation>
    </message>
    <message>
        <location filename="../core/machine/edits.cpp"/>
        <source>Pattern positions dropped: %1</source>
        <translation>Posiciones de patrón eliminadas: %1</translation>
    </message>
    <message>
        <location filename="../core/machine/edits.cpp"/>
        <source>Pays dropped for needing more reels: %1</source>
        <translation>Pagos eliminados por necesitar más rodillos: %1</translation>
    </message>
    <message>
        <location filename="../core/machine/edits.cpp"/>
        <source>Rules dropped: %1</source>
        <translation>Reglas eliminadas: %1</translation>
    </message>
    <message>
        <location filename="../core/machine/edits.cpp"/>
        <source>Strip entries dropped: %1</source>
        <translation>Entradas de tira eliminadas: %1</translation>
    </message>
    <message>
        <location filename="../core/machine/machine.cpp"/>
        <source>cannot play %1 lines: the machine takes 1 to %2</source>
        <translation>no se pueden jugar %1 líneas: la máquina admite de 1 a %2</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/machine.cpp"/>
        <source>cannot play %n line(s): the machine has no lines</source>
        <translation><numerusform>no se puede jugar %n línea: la máquina no tiene líneas</numerusform><numerusform>no se pueden jugar %n líneas: la máquina no tiene líneas</numerusform></translation>
    </message>
    <message>
        <location filename="../core/machine/machine.cpp"/>
        <source>the bet must be at least 0.01</source>
        <translation>la apuesta debe ser al menos 0,01</translation>
    </message>
    <message>
        <location filename="../core/machine/machine.cpp"/>
        <source>the price of the mode %1 is less than 0.01 at this bet</source>
        <translation>el precio del modo %1 es menor que 0,01 con esta apuesta</translation>
    </message>
    <message>
        <location filename="../core/machine/machine.cpp"/>
        <source>the price of the mode %1 is more than the limit of %2 credits</source>
        <translation>el precio del modo %1 supera el límite de %2 créditos</translation>
    </message>
    <message>
        <location filename="../core/machine/machine.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>the stake is more than the limit of %1 credits</source>
        <translation>la apuesta total supera el límite de %1 créditos</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>a limit on plays</source>
        <translation>un límite de jugadas</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>a meter</source>
        <translation>un medidor</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>a special symbol</source>
        <translation>un símbolo especial</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>a win cap</source>
        <translation>un tope de ganancia</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>bonus rounds</source>
        <translation>rondas de bonificación</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>bonus rounds that start features</source>
        <translation>rondas de bonificación que inician funciones</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>boosts</source>
        <translation>potenciadores</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>cascades</source>
        <translation>cascadas</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>changing heights</source>
        <translation>alturas variables</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>choices of features</source>
        <translation>elecciones de funciones</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>cluster rules</source>
        <translation>reglas de clúster</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>collect rules</source>
        <translation>reglas de recogida</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>expanding wilds</source>
        <translation>comodines expansivos</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>features started 0 times</source>
        <translation>funciones iniciadas 0 veces</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>features started by other rules than scatters</source>
        <translation>funciones iniciadas por reglas que no son de scatter</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>features that can be bought</source>
        <translation>funciones que se pueden comprar</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>free spins</source>
        <translation>tiradas gratis</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>half stops</source>
        <translation>medias paradas</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>independent cells</source>
        <translation>casillas independientes</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>jackpots</source>
        <translation>jackpots</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>modes</source>
        <translation>modos</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>modifiers</source>
        <translation>modificadores</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>options of a count</source>
        <translation>opciones de un recuento</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>pattern rules</source>
        <translation>reglas de patrón</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>pays from both sides</source>
        <translation>premios desde ambos lados</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>run rules</source>
        <translation>reglas de serie</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>scatter rules</source>
        <translation>reglas de scatter</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>sticky symbols</source>
        <translation>símbolos fijos</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>symbols with values</source>
        <translation>símbolos con valores</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>variants</source>
        <translation>variantes</translation>
    </message>
    <message>
        <location filename="../core/machine/mechanic.cpp"/>
        <source>ways rules</source>
        <translation>reglas de formas</translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <source>%1 boosts is over the limit of %2</source>
        <translation>%1 potenciadores superan el límite de %2</translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <source>%1 modifiers is over the limit of %2</source>
        <translation>%1 modificadores superan el límite de %2</translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <source>%1 variants is over the limit of %2</source>
        <translation>%1 variantes superan el límite de %2</translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <source>a boost needs either multipliers or values</source>
        <translation>un potenciador necesita multipliers o values, pero no ambos</translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <source>a count</source>
        <translation>una cantidad</translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <source>a height must be from 1 to the reel's rows, %1, but this is %2</source>
        <translation>una altura debe ir de 1 a las filas del rodillo, %1, pero esta es %2</translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>a multiplier</source>
        <translation>un multiplicador</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/part_validation.cpp"/>
        <source>heights are given for %n reel(s), but the machine has %1</source>
        <translation><numerusform>hay alturas para %n rodillo, pero la máquina tiene %1</numerusform><numerusform>hay alturas para %n rodillos, pero la máquina tiene %1</numerusform></translation>
    </message>
    <message>
        <location filename="../core/machine/part_validation.cpp"/>
        <source>the list of offsets is empty</source>
        <translation>la lista de desplazamientos está vacía</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>%1 can be the special symbol, but no run rule names it alone at every bet</source>
        <translation>%1 puede ser el símbolo especial, pero ninguna regla de serie lo nombra solo en todas las apuestas</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>a mode needs an id</source>
        <translation>un modo necesita un identificador</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>a mode that starts a feature has no paid spin, so it takes no spin keys</source>
        <translation>un modo que inicia una función no tiene tirada pagada, así que no admite claves de tirada</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>feature and times come together, but one is missing</source>
        <translation>feature y times van juntos, pero falta uno</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>the cap</source>
        <translation>el tope</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>the cap must be above 0; leave the key out for no cap</source>
        <translation>el tope debe ser mayor que 0; omita la clave si no quiere tope</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>the cost</source>
        <translation>el coste</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>the cost must be above 0</source>
        <translation>el coste debe ser mayor que 0</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>the number of plays</source>
        <translation>el número de jugadas</translation>
    </message>
    <message>
        <location filename="../core/machine/round_validation.cpp"/>
        <source>the sticky symbol %1 can be carried into this spin, which does not define it</source>
        <translation>el símbolo fijo %1 puede pasar a esta tirada, que no lo define</translation>
    </message>
    <message>
        <location filename="../core/machine/rule_validation.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>a bet</source>
        <translation>una apuesta</translation>
    </message>
    <message>
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>a scatter rule needs pays, a feature to start, or both</source>
        <translation>una regla de scatter necesita pagos, una función que iniciar o ambas cosas</translation>
    </message>
    <message>
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>a spin has at most one special rule</source>
        <translation>una tirada tiene como mucho una regla especial</translation>
    </message>
    <message>
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>heights and %1 rules exclude one another</source>
        <translation>heights y las reglas %1 se excluyen</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>the pattern has %n position(s), but there are %1 reels</source>
        <translation><numerusform>el patrón tiene %n posición, pero hay %1 rodillos</numerusform><numerusform>el patrón tiene %n posiciones, pero hay %1 rodillos</numerusform></translation>
    </message>
    <message>
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>the pattern is only null: name a symbol on at least one reel</source>
        <translation>el patrón solo tiene null: indica un símbolo en al menos un rodillo</translation>
    </message>
    <message>
        <location filename="../core/machine/rule_validation.cpp"/>
        <source>the pay list is empty; add a rule</source>
        <translation>la lista de pagos está vacía; añade una regla</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>from is for counting reels; set count to reels or full_reels</source>
        <translation>from sirve para contar rodillos; ponga count en reels o full_reels</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>the count %1 is above the number of reels, %2</source>
        <translation>la cantidad %1 supera el número de rodillos, %2</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_checker.cpp"/>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the list of symbols is empty</source>
        <translation>la lista de símbolos está vacía</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>the reels must rise, but %1 comes after %2</source>
        <translation>los rodillos deben ir en orden ascendente, pero %1 va después de %2</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>there is no reel %1: the reels are 0 to %2</source>
        <translation>no existe el rodillo %1: los rodillos van de 0 a %2</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_checker.cpp"/>
        <source>unknown symbol %1: it is not in %2</source>
        <translation>símbolo desconocido %1: no está en %2</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>%1 and %2 exclude one another</source>
        <translation>%1 y %2 se excluyen entre sí</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>%1 symbols is over the limit of %2</source>
        <translation>%1 símbolos superan el límite de %2</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>a value</source>
        <translation>un valor</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <location filename="../core/machine/validation.cpp"/>
        <source>a weight</source>
        <translation>un peso</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>cascade and expanding wilds exclude one another</source>
        <translation>la cascada y los comodines expansivos se excluyen entre sí</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the chance must be at least 0 and below 1, but this is %1</source>
        <translation>la probabilidad debe ser al menos 0 y menor que 1, pero es %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the free spin has %n reel(s), but the machine has %1</source>
        <translation><numerusform>la tirada gratis tiene %n rodillo, pero la máquina tiene %1</numerusform><numerusform>la tirada gratis tiene %n rodillos, pero la máquina tiene %1</numerusform></translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the list of multipliers is empty</source>
        <translation>la lista de multiplicadores está vacía</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the list of reels is empty</source>
        <translation>la lista de rodillos está vacía</translation>
    </message>
    <message>
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>the strip is empty</source>
        <translation>la tira está vacía</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/machine/spin_validation.cpp"/>
        <source>this spin has %n reel(s), but the machine has %1</source>
        <translation><numerusform>esta tirada tiene %n rodillo, pero la máquina tiene %1</numerusform><numerusform>esta tirada tiene %n rodillos, pero la máquina tiene %1</numerusform></translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>%1 features is over the limit of %2</source>
        <translation>%1 funciones superan el límite de %2</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>%1 modes is over the limit of %2</source>
        <translation>%1 modos superan el límite de %2</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>%1 row counts are given for %2 reels</source>
        <translation>el número de valores de filas (%1) no coincide con el de rodillos (%2)</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>%1 rows is outside the limit of 1 to %2</source>
        <translation>%1 filas están fuera del límite de 1 a %2</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <location filename="../core/review/goal_warnings.cpp"/>
        <source>cannot offer %1 lines: the machine has %2</source>
        <translation>no se puede ofrecer %1 como número de líneas: la máquina tiene %2</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>row %1 is outside the window: reel %2 has rows 0 to %3</source>
        <translation>la fila %1 está fuera de la ventana: el rodillo %2 tiene las filas 0 a %3</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>the bet %1 is not in whole hundredths</source>
        <translation>la apuesta %1 no está en centésimas enteras</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>the list is empty, so nothing can be drawn</source>
        <translation>la lista está vacía, así que no se puede sortear nada</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>the list of bets is empty</source>
        <translation>la lista de apuestas está vacía</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>the pay scale</source>
        <translation>la escala de pagos</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>the weights are all 0, so no prize can be drawn</source>
        <translation>todos los pesos son 0, así que no se puede sortear ningún premio</translation>
    </message>
    <message>
        <location filename="../core/machine/validation.cpp"/>
        <source>the weights are all 0, so nothing can be drawn</source>
        <translation>todos los pesos son 0, así que no se puede sortear nada</translation>
    </message>
    <message>
        <location filename="../core/proofs/junit.cpp"/>
        <source>The pinned maths and figures</source>
        <translation>Las matemáticas y las cifras fijadas</translation>
    </message>
    <message>
        <location filename="../core/proofs/junit.cpp"/>
        <source>not covered</source>
        <translation>sin cubrir</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>%1 has changed</source>
        <translation>%1 ha cambiado</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>%1 is gone</source>
        <translation>%1 ya no está</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>%1 is new</source>
        <translation>%1 es nuevo</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>%1 is new, and is %2</source>
        <translation>%1 es nuevo y vale %2</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>%1 was %2, and is now %3</source>
        <translation>%1 era %2 y ahora es %3</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>%1 was %2, and is now left out</source>
        <translation>%1 era %2 y ahora se omite</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/proofs/pins.cpp"/>
        <source>%n more key(s) changed</source>
        <translation><numerusform>%n clave más ha cambiado</numerusform><numerusform>%n claves más han cambiado</numerusform></translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>the RTP was %1, and is now %2</source>
        <translation>el RTP era %1 y ahora es %2</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>the checksum was %1, and is now %2</source>
        <translation>la suma de comprobación era %1 y ahora es %2</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>the figure %1 was %2, and is now %3</source>
        <translation>la cifra %1 era %2 y ahora es %3</translation>
    </message>
    <message>
        <location filename="../core/proofs/pins.cpp"/>
        <source>the length of %1 was %2, and is now %3</source>
        <translation>la longitud de %1 era %2 y ahora es %3</translation>
    </message>
    <message>
        <location filename="../core/proofs/verdict.cpp"/>
        <source>Edition %1</source>
        <translation>Edición %1</translation>
    </message>
    <message>
        <location filename="../core/proofs/verdict.cpp"/>
        <source>The machine's own maths</source>
        <translation>Las matemáticas propias de la máquina</translation>
    </message>
    <message>
        <location filename="../core/proofs/verdict.cpp"/>
        <source>the machine no longer has this edition, but its scenarios name it</source>
        <translation>la máquina ya no tiene esta edición, pero sus casos la nombran</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>%1% ± %2</source>
        <translation>%1 % ± %2</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>%1: RTP</source>
        <translation>%1: RTP</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>%1: mean win</source>
        <translation>%1: ganancia media</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>%1: starts</source>
        <translation>%1: se inicia</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>%1× or more</source>
        <translation>%1× o más</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>Base game: RTP</source>
        <translation>Juego base: RTP</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>Price of a round</source>
        <translation>Precio de una ronda</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Top win</source>
        <translation>Ganancia máxima</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>too rare to tell</source>
        <translation>demasiado raro para saberlo</translation>
    </message>
    <message>
        <location filename="../core/review/figure_list.cpp"/>
        <source>unbounded</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <location filename="../core/review/goal_warnings.cpp"/>
        <source>the machine is off its target. %1: %2, for a target of %3</source>
        <translation>la máquina no cumple su objetivo. %1: %2, para un objetivo de %3</translation>
    </message>
    <message>
        <location filename="../core/review/goal_warnings.cpp"/>
        <source>the step must be above 0</source>
        <translation>el paso debe ser mayor que 0</translation>
    </message>
    <message>
        <location filename="../core/review/goal_warnings.cpp"/>
        <source>the targets cannot be checked: %1</source>
        <translation>no se pueden comprobar los objetivos: %1</translation>
    </message>
    <message>
        <location filename="../core/review/goal_warnings.cpp"/>
        <source>this strip breaks the constraints: %1</source>
        <translation>esta tira incumple las restricciones: %1</translation>
    </message>
    <message>
        <location filename="../core/review/key_changes.cpp"/>
        <source>%1, changed</source>
        <translation>%1, con cambios</translation>
    </message>
    <message>
        <location filename="../core/review/key_changes.cpp"/>
        <source>a list of %1</source>
        <translation>lista de %1</translation>
    </message>
    <message>
        <location filename="../core/review/odds_view.cpp"/>
        <source>1 in %1 billion</source>
        <translation>1 de %1 mil millones</translation>
    </message>
    <message>
        <location filename="../core/review/odds_view.cpp"/>
        <source>1 in %1 million</source>
        <translation>1 de %1 millones</translation>
    </message>
    <message>
        <location filename="../core/review/odds_view.cpp"/>
        <source>rarer than 1 in a trillion</source>
        <translation>menos de 1 de un billón</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>%1; the odds of passing it are %2</source>
        <translation>%1; frecuencia con que se supera: %2</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>%1; the odds of passing it are about %2</source>
        <translation>%1; frecuencia con que se supera: cerca de %2</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>a count of %1 can never win: no stops give just that many</source>
        <translation>la cantidad %1 nunca puede ganar: ninguna parada da justo esa cantidad</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>a count of %1 never pays: another win always beats it on its line</source>
        <translation>la cantidad %1 nunca paga: otra ganancia siempre la supera en su línea</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>a perfect player, who clears every minefield, gets back 100% or more: up to %1% (%2)</source>
        <translation>un jugador perfecto, que despeja todos los campos de minas, recupera el 100 % o más: hasta el %1 % (%2)</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>a round has no top win, and can pass the maximum balance of %1 (%2) and force a cash-out</source>
        <translation>una ronda no tiene ganancia máxima, y puede superar el saldo máximo de %1 (%2) y forzar un cobro</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>a win of %1 (%2) would pass the maximum balance of %3, and force a cash-out</source>
        <translation>una ganancia de %1 (%2) superaría el saldo máximo de %3 y forzaría un cobro</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>the buttons' returns differ much: from %1% (%2) to %3% (%4)</source>
        <translation>el retorno varía mucho entre botones: del %1 % (%2) al %3 % (%4)</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>this rule can never win: the strips cannot show it on a line</source>
        <translation>esta regla nunca puede ganar: las tiras no pueden mostrarla en una línea</translation>
    </message>
    <message>
        <location filename="../core/review/odds_warnings.cpp"/>
        <source>this rule never pays: another always beats it on its line</source>
        <translation>esta regla nunca paga: otra siempre la supera en su línea</translation>
    </message>
    <message>
        <location filename="../core/rules/spin_rules.cpp"/>
        <source>at this bet no run rule pays the special symbol %1</source>
        <translation>con esta apuesta ninguna regla de serie paga el símbolo especial %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../core/rules/window.cpp"/>
        <source>%n stop(s) given, but the machine needs %1: one per cell, reel by reel</source>
        <translation><numerusform>se indicó %n parada, pero la máquina necesita %1: una por casilla, rodillo a rodillo</numerusform><numerusform>se indicaron %n paradas, pero la máquina necesita %1: una por casilla, rodillo a rodillo</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../core/rules/window.cpp"/>
        <source>%n stop(s) given, but the machine needs %1: one per reel</source>
        <translation><numerusform>se indicó %n parada, pero la máquina necesita %1: una por rodillo</numerusform><numerusform>se indicaron %n paradas, pero la máquina necesita %1: una por rodillo</numerusform></translation>
    </message>
    <message>
        <location filename="../core/rules/window.cpp"/>
        <source>reel %1 cannot stop at %2.5: half_stop is 0</source>
        <translation>el rodillo %1 no puede parar en %2.5: half_stop es 0</translation>
    </message>
    <message>
        <location filename="../core/rules/window.cpp"/>
        <source>reel %1 has no stop %2: its stops are 0 to %3</source>
        <translation>el rodillo %1 no tiene la parada %2: sus paradas van de 0 a %3</translation>
    </message>
    <message>
        <location filename="../core/theme/arranging.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Boxes</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Closed</source>
        <translation>Cerrada</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Closed picture</source>
        <translation>Imagen cerrada</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Face picture</source>
        <translation>Imagen del disco</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Flag or pawn picture</source>
        <translation>Imagen de bandera o ficha</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Hub picture</source>
        <translation>Imagen del eje</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Mine picture</source>
        <translation>Imagen de mina</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Open</source>
        <comment>a tile that has been opened</comment>
        <translation>Abierta</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Open picture</source>
        <translation>Imagen abierta</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Other wedges</source>
        <translation>Otros sectores</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Pointer picture</source>
        <translation>Imagen del indicador</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Rim picture</source>
        <translation>Imagen del aro</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Tiles</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Wedges</source>
        <translation>Sectores</translation>
    </message>
    <message>
        <location filename="../core/theme/bonus_styles.cpp"/>
        <source>Wheel</source>
        <translation>Ruleta</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Across</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Bounce</source>
        <translation>Con rebote</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Down</source>
        <comment>a direction of motion</comment>
        <translation>Vertical</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Elastic</source>
        <translation>Elástico</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Frame</source>
        <comment>of an animation</comment>
        <translation>Fotograma</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Hold the last pose</source>
        <translation>Mantener la última pose</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Jump</source>
        <translation>Salto</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Loop</source>
        <translation>En bucle</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Once</source>
        <translation>Una vez</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Overshoot</source>
        <translation>Sobrepasar</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Scale across</source>
        <translation>Escala horizontal</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Scale down</source>
        <translation>Escala vertical</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <location filename="../core/theme/clip_presets.cpp"/>
        <source>Shine</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Slow down</source>
        <translation>Frenar</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Smooth</source>
        <translation>Suave</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Speed up</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Stage shake</source>
        <translation>Temblor del escenario</translation>
    </message>
    <message>
        <location filename="../core/theme/clip.cpp"/>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <location filename="../core/theme/clip_presets.cpp"/>
        <source>Bob</source>
        <translation>Flotar</translation>
    </message>
    <message>
        <location filename="../core/theme/clip_presets.cpp"/>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <location filename="../core/theme/clip_presets.cpp"/>
        <source>Flicker</source>
        <translation>Parpadeo</translation>
    </message>
    <message>
        <location filename="../core/theme/clip_presets.cpp"/>
        <source>Pop</source>
        <translation>Brinco</translation>
    </message>
    <message>
        <location filename="../core/theme/clip_presets.cpp"/>
        <source>Pulse</source>
        <translation>Latido</translation>
    </message>
    <message>
        <location filename="../core/theme/clip_presets.cpp"/>
        <source>Squash</source>
        <translation>Aplastar</translation>
    </message>
    <message>
        <location filename="../core/theme/clip_presets.cpp"/>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Sway</source>
        <translation>Balanceo</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>%1 label</source>
        <translation>Etiqueta de %1</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>%1 screen</source>
        <translation>Pantalla «%1»</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/exchange/video/showreel.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Anticipation</source>
        <translation>Expectación</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Autoplay button</source>
        <translation>Botón de juego automático</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Backdrop</source>
        <translation>Telón de fondo</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Balance</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Banner</source>
        <translation>Cartel</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Banner light</source>
        <translation>Luz del cartel</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Bet buttons</source>
        <translation>Botones de apuesta</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Big win coins</source>
        <translation>Monedas de gran premio</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Cascade multipliers</source>
        <translation>Multiplicadores de cascada</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Cash Out button</source>
        <translation>Botón Cobrar</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Cash slot</source>
        <translation>Ranura de efectivo</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Control deck</source>
        <translation>Panel de control</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Currency label</source>
        <translation>Etiqueta de la moneda</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Drifting lights</source>
        <translation>Luces a la deriva</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Fast button</source>
        <translation>Botón Rápido</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Feature confetti</source>
        <translation>Confeti de función</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Free-spin counter</source>
        <translation>Contador de tiradas gratis</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Free-spin total</source>
        <translation>Total de tiradas gratis</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Help button</source>
        <translation>Botón de ayuda</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Highlight boxes</source>
        <translation>Recuadros de resalte</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Line buttons</source>
        <translation>Botones de líneas</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Line overlays</source>
        <translation>Trazos de las líneas</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Menu button</source>
        <translation>Botón de menú</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Pay lines page</source>
        <translation>Página de las líneas de pago</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Pay table page</source>
        <translation>Página de la tabla de pagos</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Reel frame</source>
        <translation>Marco de los rodillos</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Reels</source>
        <translation>Rodillos</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Session net</source>
        <translation>Neto de la sesión</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Spin button</source>
        <translation>Botón Girar</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/bonuses/script_editor.cpp"/>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Total bet</source>
        <translation>Apuesta total</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <location filename="../editor/bench/log_panel.cpp"/>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Win</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <location filename="../core/theme/default_layout.cpp"/>
        <source>Win sparks</source>
        <translation>Chispas de premio</translation>
    </message>
    <message>
        <location filename="../core/theme/emitter_presets.cpp"/>
        <source>Bubbles</source>
        <translation>Burbujas</translation>
    </message>
    <message>
        <location filename="../core/theme/emitter_presets.cpp"/>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <location filename="../core/theme/emitter_presets.cpp"/>
        <source>Confetti</source>
        <translation>Confeti</translation>
    </message>
    <message>
        <location filename="../core/theme/emitter_presets.cpp"/>
        <source>Embers</source>
        <translation>Ascuas</translation>
    </message>
    <message>
        <location filename="../core/theme/emitter_presets.cpp"/>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <location filename="../core/theme/emitter_presets.cpp"/>
        <source>Sparks</source>
        <translation>Chispas</translation>
    </message>
    <message>
        <location filename="../core/theme/layout_check.cpp"/>
        <source>%1 is covered by %2 in the landscape layout</source>
        <translation>%1 queda debajo de %2 en la disposición horizontal</translation>
    </message>
    <message>
        <location filename="../core/theme/layout_check.cpp"/>
        <source>%1 is covered by %2 in the portrait layout</source>
        <translation>%1 queda debajo de %2 en la disposición vertical</translation>
    </message>
    <message>
        <location filename="../core/theme/layout_check.cpp"/>
        <source>%1 is off the stage in the landscape layout</source>
        <translation>%1 queda fuera del escenario en la disposición horizontal</translation>
    </message>
    <message>
        <location filename="../core/theme/layout_check.cpp"/>
        <source>%1 is off the stage in the portrait layout</source>
        <translation>%1 queda fuera del escenario en la disposición vertical</translation>
    </message>
    <message>
        <location filename="../core/theme/markup.cpp"/>
        <source>it says %1, but the maths pays %2</source>
        <translation>dice %1, pero las matemáticas pagan %2</translation>
    </message>
    <message>
        <location filename="../core/theme/markup.cpp"/>
        <source>line %1 of the page: %2</source>
        <translation>línea %1 de la página: %2</translation>
    </message>
    <message>
        <location filename="../core/theme/markup.cpp"/>
        <source>rule %1 has no such pay</source>
        <translation>la regla %1 no tiene ese pago</translation>
    </message>
    <message>
        <location filename="../core/theme/markup.cpp"/>
        <source>the machine has no lines %1 to %2</source>
        <translation>la máquina no tiene las líneas %1 a %2</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Changing cells</source>
        <translation>Casillas que cambian</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Mode button %1</source>
        <translation>Botón de modo %1</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Modes button</source>
        <translation>Botón de modos</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Multiplier meter</source>
        <translation>Contador del multiplicador</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Pot %1</source>
        <translation>Bote %1</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <location filename="../editor/bench/choices_form.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Special symbol</source>
        <translation>Símbolo especial</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Stuck cells</source>
        <translation>Casillas fijas</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Value tags</source>
        <translation>Etiquetas de valor</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Variant's name</source>
        <translation>Nombre de la variante</translation>
    </message>
    <message>
        <location filename="../core/theme/mechanic_parts.cpp"/>
        <source>Ways count</source>
        <translation>Número de formas</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>%1 is not a moment</source>
        <translation>%1 no es un momento</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>A choice is offered</source>
        <translation>Se ofrece una elección</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>A jackpot is won</source>
        <translation>Se gana un bote</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>A round starts in a mode</source>
        <translation>Empieza una ronda en un modo</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>A variant is played</source>
        <translation>Se juega una variante</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>A win is multiplied</source>
        <translation>Se multiplica un premio</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Cascade</source>
        <translation>Cascada</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>During a feature</source>
        <translation>Durante una función</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Feature intro</source>
        <translation>Entrada de la función</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Feature outro</source>
        <translation>Cierre de la función</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Idle</source>
        <translation>Reposo</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>More free spins</source>
        <translation>Más tiradas gratis</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Mystery symbols open</source>
        <translation>Se abren los símbolos misteriosos</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Reel stops</source>
        <translation>Parada de rodillo</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Reels change height</source>
        <translation>Los rodillos cambian de altura</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Spinning</source>
        <translation>Girando</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Symbol lands</source>
        <translation>El símbolo cae</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Symbol wins</source>
        <translation>El símbolo gana</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Symbols fly in</source>
        <translation>Llegan símbolos volando</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Symbols spread</source>
        <translation>Los símbolos se extienden</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Symbols stick</source>
        <translation>Los símbolos se quedan fijos</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>The maximum win is reached</source>
        <translation>Se alcanza el premio máximo</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>The meter rises</source>
        <translation>Sube el medidor</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>The special symbol expands</source>
        <translation>El símbolo especial se expande</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>The special symbol is drawn</source>
        <translation>Se sortea el símbolo especial</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>Values are collected</source>
        <translation>Se recogen los valores</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Win tier</source>
        <translation>Nivel de premio</translation>
    </message>
    <message>
        <location filename="../core/theme/moments.cpp"/>
        <source>the moment %1 takes nothing after a colon</source>
        <translation>el momento %1 no admite nada tras dos puntos</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>%1 particles would be alive at once and the limit is %2; lower the rate, burst or life</source>
        <translation>habría %1 partículas a la vez y el límite es %2; reduce el ritmo, la ráfaga o la vida</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>%1 would be its own parent</source>
        <translation>%1 sería su propio padre</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>the clip lasts %1 ms and the limit is %2</source>
        <translation>el clip dura %1 ms y el límite es %2</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>there are %1 clips and the limit is %2</source>
        <translation>hay %1 clips y el límite es %2</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>there are %1 keys in one track and the limit is %2</source>
        <translation>hay %1 claves en una pista y el límite es %2</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>there are %1 keys in the theme and the limit is %2</source>
        <translation>hay %1 claves en el tema y el límite es %2</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>there are %1 layers and the limit is %2</source>
        <translation>hay %1 capas y el límite es %2</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>there are %1 win tiers and the limit is %2</source>
        <translation>hay %1 niveles de premio y el límite es %2</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>there is no %1 to be its parent</source>
        <translation>no hay ningún %1 que pueda ser su padre</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_faults.cpp"/>
        <source>this clip would flash more than three times a second, so it is played faintly</source>
        <translation>este clip destellaría más de tres veces por segundo, así que se reproduce atenuado</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Appears</source>
        <translation>Aparece</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>At the start</source>
        <translation>Al inicio</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Behind the symbol</source>
        <translation>Detrás del símbolo</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Born in</source>
        <translation>Nacen en</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Count-up time (ms)</source>
        <translation>Duración del recuento (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Darken the stage</source>
        <translation>Oscurecer el escenario</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Each second</source>
        <translation>Por segundo</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Emitter</source>
        <translation>Emisor</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Fading</source>
        <translation>Desvanecido</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Flight</source>
        <translation>Vuelo</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Frame time (ms)</source>
        <translation>Duración del fotograma (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Frames across</source>
        <translation>Fotogramas a lo ancho</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Frames down</source>
        <translation>Fotogramas a lo alto</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>From (stakes)</source>
        <translation>Desde (apuestas totales)</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../qml/lobby/LobbyMinefield.qml"/>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Its own box</source>
        <translation>Su propio recuadro</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Life (ms)</source>
        <translation>Vida (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Moments</source>
        <translation>Momentos</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../editor/art/cast_panel.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Moves with</source>
        <translation>Se mueve con</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Only with its clips</source>
        <translation>Solo con sus clips</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Particle</source>
        <translation>Partícula</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Pivot across</source>
        <translation>Pivote horizontal</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Pivot down</source>
        <translation>Pivote vertical</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Rays</source>
        <translation>Rayos</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Second line</source>
        <translation>Segunda línea</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Show</source>
        <comment>a performance</comment>
        <translation>Presentación</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Size at the end</source>
        <translation>Tamaño al final</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../editor/art/subject_fields.cpp"/>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <location filename="../editor/timeline/track_view.cpp"/>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/widgets/dialogs.cpp"/>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Spread</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>The moment's cells</source>
        <translation>Las casillas del momento</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Time (ms)</source>
        <translation>Duración (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Turning</source>
        <translation>Giro</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <source>Variety</source>
        <translation>Variedad</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../qml/lobby/LobbyMinefield.qml"/>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <location filename="../core/theme/motion_schemas.cpp"/>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <location filename="../core/theme/package.cpp"/>
        <source>Reels put back in line in the theme %1: %2</source>
        <translation>Rodillos realineados en el tema %1: %2</translation>
    </message>
    <message>
        <location filename="../core/theme/package.cpp"/>
        <source>The reel frame now covers the old reels in the backdrop of the theme %1</source>
        <translation>El marco de los rodillos tapa ahora los rodillos antiguos del telón de fondo del tema %1</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Accent</source>
        <translation>Acento</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Admin</source>
        <translation>Administración</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Align</source>
        <translation>Alineación</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Autoplay</source>
        <translation>Juego automático</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Big win</source>
        <translation>Ganancia grande</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Border</source>
        <translation>Borde</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Border scale</source>
        <translation>Escala del margen</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Border width</source>
        <translation>Grosor del borde</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Both lines</source>
        <translation>Ambas líneas</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Bottom border</source>
        <translation>Margen inferior</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Bottom edge</source>
        <translation>Borde inferior</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Box opens</source>
        <translation>Se abre una caja</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Box size</source>
        <translation>Tamaño del recuadro</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Button</source>
        <translation>Botón</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <location filename="../editor/money/bets_panel.cpp"/>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Buttons</source>
        <translation>Botones</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Card picture</source>
        <translation>Imagen de las tarjetas</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Cards</source>
        <translation>Tarjetas</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Cards' border</source>
        <translation>Borde de tarjetas</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Cash in</source>
        <translation>Ingreso</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Cash intake</source>
        <translation>Ingreso de efectivo</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Cash out</source>
        <translation>Cobro</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Content</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Corner radius</source>
        <translation>Radio de esquinas</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Currency picture</source>
        <translation>Imagen de la moneda</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Diagram height</source>
        <translation>Alto del diagrama</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Diagram picture</source>
        <translation>Imagen del diagrama</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Diagram width</source>
        <translation>Ancho del diagrama</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Digit pictures</source>
        <translation>Imágenes de dígitos</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Digit width (0 natural)</source>
        <translation>Ancho de dígito (0 natural)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Dim the others</source>
        <translation>Atenuar los demás</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Display name</source>
        <translation>Nombre visible</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Each reel's stop</source>
        <translation>Parada de cada rodillo</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Fades to</source>
        <translation>Degradado a</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Fall time (ms)</source>
        <translation>Tiempo de caída (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Feature</source>
        <translation>Función</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Feature banner</source>
        <translation>Cartel de función</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Fill and crop</source>
        <translation>Rellenar y recortar</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>First column</source>
        <translation>Primera columna</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Fit</source>
        <translation>Encaje</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/exchange/intake/dresser.cpp"/>
        <location filename="../editor/features/features_panel.cpp"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <location filename="../qml/help/help_content.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Free spins</source>
        <translation>Tiradas gratis</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Free-spin skin</source>
        <translation>Variante de tiradas gratis</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Gap below a diagram</source>
        <translation>Hueco bajo el diagrama</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Gap between reels (ms)</source>
        <translation>Pausa entre rodillos (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Generated</source>
        <translation>Generada</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Glyph sheet</source>
        <translation>Hoja de glifos</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Held breath (ms)</source>
        <translation>Suspense (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <location filename="../qml/play/preferences.cpp"/>
        <source>High scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Highlight</source>
        <translation>Resalte</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Hover picture</source>
        <translation>Imagen al apuntar</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>In a taller window</source>
        <translation>Ventana más alta</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>In a wider window</source>
        <translation>Ventana más ancha</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Ink</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Its characters</source>
        <translation>Sus caracteres</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Its columns</source>
        <translation>Sus columnas</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Keep whole</source>
        <translation>Mostrar entera</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Left border</source>
        <translation>Margen izquierdo</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Left edge</source>
        <translation>Borde izquierdo</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Letter spacing</source>
        <translation>Espaciado</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Mine explodes</source>
        <translation>Estalla una mina</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Music cross-fade (ms)</source>
        <translation>Fundido de la música (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>My own text</source>
        <translation>Mi propio texto</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>My text</source>
        <translation>Mi texto</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/themes_panel.cpp"/>
        <location filename="../editor/bench/log_panel.cpp"/>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Nine-slice</source>
        <translation>Nueve sectores</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/colour_field.cpp"/>
        <location filename="../editor/art/file_field.cpp"/>
        <location filename="../editor/art/layers_panel.cpp"/>
        <location filename="../editor/art/property_fields.cpp"/>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Notice</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>On the stage</source>
        <translation>En el escenario</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>One colour</source>
        <translation>Un solo color</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>One layout only</source>
        <translation>Una sola disposición</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Only the figures</source>
        <translation>Solo las cifras</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Outline width</source>
        <translation>Grosor del contorno</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Own highlight box</source>
        <translation>Recuadro de resalte propio</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Own layout</source>
        <translation>Disposición propia</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Own motion blur</source>
        <translation>Desenfoque propio</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Own pictures</source>
        <translation>Imágenes propias</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Paid spins</source>
        <translation>Tiradas pagadas</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Paper picture</source>
        <translation>Imagen del papel</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <location filename="../qml/help/help_book.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Pay lines</source>
        <translation>Líneas de pago</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <location filename="../qml/play/preferences.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Pay table</source>
        <translation>Tabla de pagos</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Picture alone</source>
        <translation>Solo la imagen</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Picture behind the title</source>
        <translation>Imagen tras el título</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Place</source>
        <translation>Posición</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Pressed picture</source>
        <translation>Imagen al pulsar</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Recall</source>
        <translation>Rondas anteriores</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Reel</source>
        <translation>Rodillo</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Reel ends</source>
        <translation>Extremos del rodillo</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Reel middle</source>
        <translation>Centro del rodillo</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Right border</source>
        <translation>Margen derecho</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Right edge</source>
        <translation>Borde derecho</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Row height (0 fits)</source>
        <translation>Alto de fila (0 ajusta)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Safe cell opens</source>
        <translation>Casilla segura</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Second column</source>
        <translation>Segunda columna</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Shadow</source>
        <translation>Sombra</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Shadow across</source>
        <translation>Sombra lateral</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Shadow down</source>
        <translation>Sombra vertical</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Shadow picture</source>
        <translation>Imagen de sombra</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Sharp</source>
        <translation>Seca</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Shift across</source>
        <translation>Desplazamiento X</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Shift down</source>
        <translation>Desplazamiento Y</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Shown on</source>
        <translation>Visible en</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Size (0 fits)</source>
        <translation>Tamaño (0 ajusta)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Size when it wins</source>
        <translation>Tamaño al ganar</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Small win</source>
        <translation>Ganancia pequeña</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Spacing</source>
        <translation>Espaciado</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Spin</source>
        <translation>Girar</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Spin time (ms)</source>
        <translation>Duración del giro (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Stop</source>
        <comment>how a reel comes to rest</comment>
        <translation>Frenada</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Stretch</source>
        <translation>Estirar</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Symbol size</source>
        <translation>Tamaño de símbolo</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Symbols a second</source>
        <translation>Símbolos por segundo</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Time per line (ms)</source>
        <translation>Tiempo por línea (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Timing</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Titles and amounts</source>
        <translation>Títulos e importes</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Top border</source>
        <translation>Margen superior</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Top edge</source>
        <translation>Borde superior</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Under the pointer</source>
        <translation>Bajo el puntero</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Underlight</source>
        <translation>Luz de fondo</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Underlight picture</source>
        <translation>Imagen de la luz</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Underlights by row</source>
        <translation>Luces por fila</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Voucher</source>
        <translation>Vale</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>When disabled</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>When on</source>
        <translation>Activado</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>While spinning</source>
        <translation>Mientras gira</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Win delay (ms)</source>
        <translation>Espera al ganar (ms)</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Wins</source>
        <translation>Ganancias</translation>
    </message>
    <message>
        <location filename="../core/theme/properties.cpp"/>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <location filename="../core/theme/sequences.cpp"/>
        <source>BIG WIN</source>
        <translation>GRAN PREMIO</translation>
    </message>
    <message>
        <location filename="../core/theme/sequences.cpp"/>
        <source>EPIC WIN</source>
        <translation>PREMIO ÉPICO</translation>
    </message>
    <message>
        <location filename="../core/theme/sequences.cpp"/>
        <source>MEGA WIN</source>
        <translation>MEGAPREMIO</translation>
    </message>
    <message>
        <location filename="../editor/actions/action_list.cpp"/>
        <source>%1 was taken from “%2”.</source>
        <translation>Se le quitó %1 a «%2».</translation>
    </message>
    <message>
        <location filename="../editor/actions/action_list.cpp"/>
        <source>Changed the shortcut of “%1”.</source>
        <translation>Se cambió el atajo de «%1».</translation>
    </message>
    <message>
        <location filename="../editor/actions/action_list.cpp"/>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <location filename="../editor/actions/action_list.cpp"/>
        <source>No shortcut</source>
        <translation>Sin atajo</translation>
    </message>
    <message>
        <location filename="../editor/actions/action_list.cpp"/>
        <source>Search commands</source>
        <translation>Buscar comandos</translation>
    </message>
    <message>
        <location filename="../editor/actions/action_list.cpp"/>
        <source>Select a command, click the field and press its new keys.</source>
        <translation>Selecciona un comando, haz clic en el campo y pulsa sus nuevas teclas.</translation>
    </message>
    <message>
        <location filename="../editor/actions/action_list.cpp"/>
        <source>Type part of a command's name</source>
        <translation>Escribe parte del nombre de un comando</translation>
    </message>
    <message>
        <location filename="../editor/actions/language_menu.cpp"/>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <location filename="../editor/actions/language_menu.cpp"/>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <location filename="../editor/actions/language_menu.cpp"/>
        <location filename="../qml/lobby/arcade_options.cpp"/>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <location filename="../editor/actions/language_menu.cpp"/>
        <source>The editor and the player will use this language when they next start.</source>
        <translation>El editor y el juego usarán este idioma la próxima vez que se inicien.</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Animate %1</source>
        <translation>Animar %1</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Animate a symbol</source>
        <translation>Animar un símbolo</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Change a frame</source>
        <translation>Cambiar un fotograma</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Cut a frame</source>
        <translation>Recortar un fotograma</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Landing</source>
        <translation>Llegada</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Margin</source>
        <comment>around the frames of a sprite sheet</comment>
        <translation>Margen</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Numbered files…</source>
        <translation>Archivos numerados…</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Open frames</source>
        <translation>Abrir fotogramas</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Padding</source>
        <comment>between the frames of a sprite sheet</comment>
        <translation>Separación</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <location filename="../editor/art/art_drop.cpp"/>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Reading the files</source>
        <translation>Leyendo los archivos</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Remove all</source>
        <translation>Quitar todos</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Remove frame</source>
        <translation>Quitar fotograma</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Sheet, atlas or GIF…</source>
        <translation>Hoja, atlas o GIF…</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Slice the sheet</source>
        <translation>Cortar la hoja</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>That makes %1 frames, and an animation may have up to %2.</source>
        <translation>Eso da %1 fotogramas, y una animación puede tener hasta %2.</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>The grid slices the sheet, and skips empty cells. Drag over the sheet to cut a frame by eye.</source>
        <translation>La cuadrícula corta la hoja y salta las casillas vacías. Arrastra sobre la hoja para recortar un fotograma a ojo.</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>These frames are not on one even sheet, so there is nothing to slice.</source>
        <translation>Estos fotogramas no están en una sola hoja regular, así que no hay nada que cortar.</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <source>Time per frame (ms)</source>
        <translation>Tiempo por fotograma (ms)</translation>
    </message>
    <message>
        <location filename="../editor/art/animation_dialog.cpp"/>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <location filename="../editor/art/art_drop.cpp"/>
        <source>A folder of pictures, sounds and fonts</source>
        <translation>Una carpeta de imágenes, sonidos y fuentes</translation>
    </message>
    <message>
        <location filename="../editor/art/art_drop.cpp"/>
        <source>Add a picture</source>
        <translation>Añadir una imagen</translation>
    </message>
    <message>
        <location filename="../editor/art/art_drop.cpp"/>
        <source>Change a font</source>
        <translation>Cambiar una fuente</translation>
    </message>
    <message>
        <location filename="../editor/art/art_drop.cpp"/>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Import art</source>
        <translation>Importar arte</translation>
    </message>
    <message>
        <location filename="../editor/art/art_drop.cpp"/>
        <source>Replaced with the new art: %1</source>
        <translation>Sustituido por el arte nuevo: %1</translation>
    </message>
    <message>
        <location filename="../editor/art/art_drop.cpp"/>
        <source>The theme has all of this art already.</source>
        <translation>El tema ya tiene todo este arte.</translation>
    </message>
    <message>
        <location filename="../editor/art/art_drop.cpp"/>
        <source>There are no pictures, sounds or fonts in there.</source>
        <translation>Ahí no hay imágenes, sonidos ni fuentes.</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>%1
(missing)</source>
        <translation>%1
(falta)</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>%1
(unused)</source>
        <translation>%1
(sin usar)</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Delete a file</source>
        <translation>Eliminar un archivo</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Delete all unused files</source>
        <translation>Eliminar todos los archivos sin usar</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Delete the file from the theme</source>
        <translation>Eliminar el archivo del tema</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Delete unused files</source>
        <translation>Eliminar archivos sin usar</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Files: %1. Unused: %2. Missing: %3.</source>
        <translation>Archivos: %1. Sin usar: %2. Ausentes: %3.</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Import a folder</source>
        <translation>Importar una carpeta</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Missing</source>
        <translation>Ausentes</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>No files yet. Drop pictures, sounds, fonts or a whole folder on the stage.</source>
        <translation>Aún no hay archivos. Suelta imágenes, sonidos, fuentes o una carpeta entera en el escenario.</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Relink a file</source>
        <translation>Revincular un archivo</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Relink: use another file in its place</source>
        <translation>Revincular: usar otro archivo en su lugar</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Select the file to replace first.</source>
        <translation>Selecciona primero el archivo que quieres sustituir.</translation>
    </message>
    <message>
        <location filename="../editor/art/assets_panel.cpp"/>
        <source>Unused</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <location filename="../editor/art/attachments.cpp"/>
        <source>Attach</source>
        <translation>Unir</translation>
    </message>
    <message>
        <location filename="../editor/art/attachments.cpp"/>
        <source>Detach</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <location filename="../editor/art/attachments.cpp"/>
        <source>“%1” cannot carry that: it has no place, or hangs from it.</source>
        <translation>«%1» no puede llevarlo: no tiene posición o cuelga de ello.</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>%1, from %2×</source>
        <translation>%1, desde %2×</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Add a layer</source>
        <translation>Añadir una capa</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Add a win tier</source>
        <translation>Añadir un nivel de ganancia</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Add pictures to the symbol as layers…</source>
        <translation>Añadir imágenes al símbolo como capas…</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Bring forward</source>
        <translation>Traer adelante</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Delete a layer</source>
        <translation>Eliminar una capa</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Delete a win tier</source>
        <translation>Eliminar un nivel de ganancia</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Delete the tier or layer</source>
        <translation>Eliminar el nivel o la capa</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Features</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Reorder layers</source>
        <translation>Reordenar capas</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>SUPER WIN</source>
        <translation>SUPERPREMIO</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Send backward</source>
        <translation>Enviar atrás</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Tier</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <location filename="../editor/art/cast_panel.cpp"/>
        <source>Win tiers</source>
        <translation>Niveles de ganancia</translation>
    </message>
    <message>
        <location filename="../editor/art/colour_field.cpp"/>
        <source>Change a colour</source>
        <translation>Cambiar un color</translation>
    </message>
    <message>
        <location filename="../editor/art/colour_field.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <location filename="../editor/art/file_field.cpp"/>
        <source>Built in</source>
        <translation>Integrado</translation>
    </message>
    <message>
        <location filename="../editor/art/file_field.cpp"/>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Choose a file…</source>
        <translation>Elegir un archivo…</translation>
    </message>
    <message>
        <location filename="../editor/art/file_field.cpp"/>
        <source>Choose one of the numbered files…</source>
        <translation>Elegir uno de los archivos numerados…</translation>
    </message>
    <message>
        <location filename="../editor/art/file_field.cpp"/>
        <source>Silent</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <location filename="../editor/art/file_field.cpp"/>
        <source>The stage's</source>
        <translation>La del escenario</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Adds a symbol that is named after the file. Put it on the strips afterwards.</source>
        <translation>Añade un símbolo con el nombre del archivo. Ponlo después en las tiras.</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Adds the picture to the stage, beside the reels</source>
        <translation>Añade la imagen al escenario, junto a los rodillos</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Files that have a place: %1 of %2. To change one, drag it to a place on the right.</source>
        <translation>Archivos con sitio: %1 de %2. Para cambiar uno, arrástralo a un sitio de la derecha.</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Find a place</source>
        <translation>Buscar un sitio</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Gives each numbered file, or each frame, a row of its own</source>
        <translation>Da una fila propia a cada archivo numerado o a cada fotograma</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Leave it out</source>
        <translation>Omitirlo</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>New part</source>
        <translation>Elemento nuevo</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>New symbol</source>
        <translation>Símbolo nuevo</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Pair</source>
        <translation>Emparejar</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Take apart</source>
        <translation>Separar</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Trim and even out the symbols</source>
        <translation>Recortar e igualar los símbolos</translation>
    </message>
    <message>
        <location filename="../editor/art/import_dialog.cpp"/>
        <source>Uses the selected file for the selected place</source>
        <translation>Usa el archivo seleccionado en el sitio seleccionado</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Not used: %1</source>
        <translation>Sin usar: %1</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Only its first frame is shown there.</source>
        <translation>Ahí solo se muestra su primer fotograma.</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Place</source>
        <comment>for a file in a theme</comment>
        <translation>Sitio</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Places</source>
        <translation>Sitios</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Sounds and fonts</source>
        <translation>Sonidos y fuentes</translation>
    </message>
    <message>
        <location filename="../editor/art/import_lists.cpp"/>
        <source>Used for</source>
        <translation>Se usa para</translation>
    </message>
    <message>
        <location filename="../editor/art/import_preview.cpp"/>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Landscape</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <location filename="../editor/art/import_preview.cpp"/>
        <source>Layout</source>
        <comment>landscape or portrait</comment>
        <translation>Disposición</translation>
    </message>
    <message>
        <location filename="../editor/art/import_preview.cpp"/>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Portrait</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <location filename="../editor/art/import_preview.cpp"/>
        <source>Screen</source>
        <comment>of the player, to preview</comment>
        <translation>Pantalla</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>%n part(s)</source>
        <translation><numerusform>%n elemento</numerusform><numerusform>%n elementos</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>64 px units</source>
        <translation>Unidades de 64 px</translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <location filename="../editor/art/layers_panel.cpp"/>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Nothing selected</source>
        <translation>Nada seleccionado</translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>Places always belong to one layout. Pictures, colours and text are shared, unless this is ticked.</source>
        <translation>Las posiciones son siempre de una disposición. Las imágenes, los colores y el texto se comparten, salvo que marques esto.</translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>Restyle in this layout only</source>
        <translation>Cambiar solo en esta disposición</translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>Scale everything with the stage</source>
        <translation>Escalar todo con el escenario</translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>Scale with the stage</source>
        <translation>Escalar con el escenario</translation>
    </message>
    <message>
        <location filename="../editor/art/inspector_panel.cpp"/>
        <source>The unit of positions and sizes</source>
        <translation>La unidad de posiciones y tamaños</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Click to hide</source>
        <translation>Clic para ocultar</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Click to lock</source>
        <translation>Clic para bloquear</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Hidden; click to show</source>
        <translation>Oculta; clic para mostrar</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Hide or show a layer</source>
        <translation>Ocultar o mostrar una capa</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Lock or unlock a layer</source>
        <translation>Bloquear o desbloquear una capa</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Locked; click to unlock</source>
        <translation>Bloqueada; clic para desbloquear</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <location filename="../editor/art/layers_panel.cpp"/>
        <source>Rename a layer</source>
        <translation>Renombrar una capa</translation>
    </message>
    <message>
        <location filename="../editor/art/mapping_dialog.cpp"/>
        <source>No picture</source>
        <translation>Sin imagen</translation>
    </message>
    <message>
        <location filename="../editor/art/mapping_dialog.cpp"/>
        <source>Symbol here</source>
        <translation>Símbolo de aquí</translation>
    </message>
    <message>
        <location filename="../editor/art/mapping_dialog.cpp"/>
        <source>Take a theme from %1</source>
        <translation>Tomar un tema de %1</translation>
    </message>
    <message>
        <location filename="../editor/art/mapping_dialog.cpp"/>
        <source>Takes the look of</source>
        <translation>Toma el aspecto de</translation>
    </message>
    <message>
        <location filename="../editor/art/mapping_dialog.cpp"/>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>A gap as wide as a symbol</source>
        <translation>Un hueco del ancho de un símbolo</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>A picture of pay lines</source>
        <translation>Una imagen de las líneas de pago</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>Edit a help page</source>
        <translation>Editar una página de ayuda</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>Insert at the cursor</source>
        <translation>Insertar en el cursor</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>Live pay</source>
        <translation>Pago actual</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>Rule %1</source>
        <translation>Regla %1</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>Rule %1, %2×</source>
        <translation>Regla %1, %2×</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>Start the second column</source>
        <translation>Empezar la segunda columna</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <location filename="../editor/reels/counts_view.cpp"/>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <location filename="../editor/art/markup_field.cpp"/>
        <source>Three @cherry pay @pay(0,3)</source>
        <translation>Tres @cherry pagan @pay(0,3)</translation>
    </message>
    <message>
        <location filename="../editor/art/moment_field.cpp"/>
        <source>Any</source>
        <comment>of a moment's subjects</comment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <location filename="../editor/art/moment_field.cpp"/>
        <source>Change the moments</source>
        <translation>Cambiar los momentos</translation>
    </message>
    <message>
        <location filename="../editor/art/motion_panel.cpp"/>
        <source>Keep the preview spinning</source>
        <translation>Girar la vista previa sin parar</translation>
    </message>
    <message>
        <location filename="../editor/art/motion_panel.cpp"/>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <location filename="../editor/art/property_fields.cpp"/>
        <source>Back to the default</source>
        <translation>Volver al valor predeterminado</translation>
    </message>
    <message>
        <location filename="../editor/art/property_fields.cpp"/>
        <source>Reset “%1”</source>
        <translation>Restablecer «%1»</translation>
    </message>
    <message>
        <location filename="../editor/art/sheet_view.cpp"/>
        <source>Open a sprite sheet, or numbered files</source>
        <translation>Abre una hoja de sprites o archivos numerados</translation>
    </message>
    <message>
        <location filename="../editor/art/slice_field.cpp"/>
        <source>Choose a picture to slice.</source>
        <translation>Elige una imagen para dividirla.</translation>
    </message>
    <message>
        <location filename="../editor/art/slice_field.cpp"/>
        <source>Drag the lines. The corners keep their shape, and the rest stretches.</source>
        <translation>Arrastra las líneas. Las esquinas conservan su forma y el resto se estira.</translation>
    </message>
    <message>
        <location filename="../editor/art/slice_field.cpp"/>
        <source>Move a nine-slice border</source>
        <translation>Mover un margen de los nueve sectores</translation>
    </message>
    <message>
        <location filename="../editor/art/slice_field.cpp"/>
        <source>Nine-slice borders</source>
        <translation>Márgenes de los nueve sectores</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>%1: intro</source>
        <translation>%1: entrada</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>%1: outro</source>
        <translation>%1: salida</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>A symbol plays these clips at the moments for which it has none of its own.</source>
        <translation>Un símbolo reproduce estos clips en los momentos para los que no tiene ninguno propio.</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>Every feature</source>
        <translation>Todas las funciones</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>Every symbol</source>
        <translation>Todos los símbolos</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>In the words, # is the amount won.</source>
        <translation>En el texto, # es el importe ganado.</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>In the words, # is the number of spins.</source>
        <translation>En el texto, # es el número de tiradas.</translation>
    </message>
    <message>
        <location filename="../editor/art/subject_fields.cpp"/>
        <source>Its place and size are in percent of the symbol's picture.</source>
        <translation>Su posición y su tamaño son porcentajes de la imagen del símbolo.</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>%1 (skin of %2)</source>
        <translation>%1 (variante de %2)</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>%1 copy</source>
        <translation>Copia de %1</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>%1 skin</source>
        <translation>Variante de %1</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>A new theme</source>
        <translation>Un tema nuevo</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>A skin of this theme</source>
        <translation>Una variante de este tema</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>A theme of %1…</source>
        <translation>Un tema de %1…</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>A theme of another machine…</source>
        <translation>Un tema de otra máquina…</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Add a skin</source>
        <translation>Añadir una variante</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Add a theme</source>
        <translation>Añadir un tema</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Delete a theme</source>
        <translation>Eliminar un tema</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Delete the theme</source>
        <translation>Eliminar el tema</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Duplicate a theme</source>
        <translation>Duplicar un tema</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Duplicate the theme</source>
        <translation>Duplicar el tema</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Machines (machine.json *.reel)</source>
        <translation>Máquinas (machine.json *.reel)</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>New theme</source>
        <translation>Tema nuevo</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>Reading the machine</source>
        <translation>Leyendo la máquina</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Rename a theme</source>
        <translation>Renombrar un tema</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Skin of</source>
        <translation>Variante de</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Take a theme</source>
        <translation>Tomar un tema</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>Take a theme from</source>
        <translation>Tomar un tema de</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>The machine opens with it</source>
        <translation>La máquina se abre con él</translation>
    </message>
    <message>
        <location filename="../editor/art/themes_panel.cpp"/>
        <source>no other theme</source>
        <translation>ningún otro tema</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>&amp;Balance</source>
        <translation>&amp;Equilibrar</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>&amp;Keep the targets</source>
        <translation>&amp;Guardar los objetivos</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Balance to a target</source>
        <translation>Equilibrar según un objetivo</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Balancing…</source>
        <translation>Equilibrando…</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Change the targets</source>
        <translation>Cambiar los objetivos</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Looking for other solutions</source>
        <translation>Buscando otras soluciones</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Mend the machine's errors first: it has no figures to balance.</source>
        <translation>Corrige primero los errores de la máquina: no tiene cifras que equilibrar.</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Set a target, then press Balance. Nothing changes until you apply it.</source>
        <translation>Fija un objetivo y pulsa Equilibrar. Nada cambia hasta que lo apliques.</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Solution %1: %n stop(s) edited</source>
        <translation><numerusform>Solución %1: %n parada editada</numerusform><numerusform>Solución %1: %n paradas editadas</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Stopped. Nothing was changed.</source>
        <translation>Detenido. No se ha cambiado nada.</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>Stores the targets and constraints in the machine, without balancing it</source>
        <translation>Guarda los objetivos y las restricciones en la máquina, sin equilibrarla</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>The machine cannot be balanced: %1</source>
        <translation>No se puede equilibrar la máquina: %1</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>The machine has changed on disk. Close this window and balance it again.</source>
        <translation>La máquina ha cambiado en el disco. Cierra esta ventana y vuelve a equilibrarla.</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_dialog.cpp"/>
        <source>There is not enough memory to balance this machine.</source>
        <translation>No hay memoria suficiente para equilibrar esta máquina.</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>%n line(s), bet %1</source>
        <translation><numerusform>%n línea, apuesta %1</numerusform><numerusform>%n líneas, apuesta %1</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/balance/goal_table.cpp"/>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/balance/goal_table.cpp"/>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Bet %1</source>
        <translation>Apuesta %1</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>RTP after</source>
        <translation>RTP después</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>RTP before</source>
        <translation>RTP antes</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Strips</source>
        <translation>Tiras</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>The RTP is simulated: %1 ± %2 points (95% interval).</source>
        <translation>El RTP es simulado: %1 ± %2 puntos (intervalo del 95 %).</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>The interval is not reliable: a prize may be too rare for the sample to measure.</source>
        <translation>El intervalo no es fiable: puede que un premio sea demasiado infrecuente para que la muestra lo mida.</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>The machine already meets the target</source>
        <translation>La máquina ya cumple el objetivo</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>The target cannot be met</source>
        <translation>No se puede alcanzar el objetivo</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>The target is met</source>
        <translation>Objetivo alcanzado</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>The target is met by editing %n stop(s)</source>
        <translation><numerusform>El objetivo se alcanza editando %n parada</numerusform><numerusform>El objetivo se alcanza editando %n paradas</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>Type a target beside any figure, or empty it to let the figure go.</source>
        <translation>Escribe un objetivo junto a cualquier cifra, o vacíalo para dejarla libre.</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>Warning: %1.</source>
        <translation>Advertencia: %1.</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>Warning: the machine returns 100% or more at %1 of its %2 buttons.</source>
        <translation>Advertencia: la máquina devuelve el 100 % o más en %1 de sus %2 botones.</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>What changes</source>
        <translation>Qué cambia</translation>
    </message>
    <message>
        <location filename="../editor/balance/balance_view.cpp"/>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>&amp;Build</source>
        <translation>C&amp;rear</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>A count is a whole number from 0 to %L1.</source>
        <translation>Una cantidad es un número entero de 0 a %L1.</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>Build strips</source>
        <translation>Crear tiras</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>Build strips from counts</source>
        <translation>Crear tiras a partir de cantidades</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>Build the strips of %1 from counts</source>
        <translation>Crear las tiras de %1 a partir de cantidades</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>Building strips</source>
        <translation>Creando tiras</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>Stops of each symbol</source>
        <translation>Paradas de cada símbolo</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>That block does not fit from this cell on.</source>
        <translation>Ese bloque no cabe a partir de esta celda.</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>The machine has changed on disk, or this spin has the wrong number of reels.</source>
        <translation>La máquina ha cambiado en el disco, o esta tirada tiene un número incorrecto de rodillos.</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>The strips were built, but %1.</source>
        <translation>Se crearon las tiras, pero %1.</translation>
    </message>
    <message>
        <location filename="../editor/balance/build_strips_dialog.cpp"/>
        <source>Type the counts, or paste a block of them from a spreadsheet. Each symbol is spread out along its strip, and every stop gets the weight 1.</source>
        <translation>Escribe las cantidades o pega un bloque desde una hoja de cálculo. Cada símbolo se reparte a lo largo de su tira y cada parada recibe el peso 1.</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source> or more stops</source>
        <translation> o más paradas</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>1 lets scatters touch; the height of a reel lets it show only one</source>
        <translation>Con 1 los scatters pueden tocarse; con la altura de un rodillo solo se ve uno</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>A mode whose RTP has a target gets the cost that meets it</source>
        <translation>Un modo cuyo RTP tiene un objetivo recibe el coste que lo cumple</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>A strip without weights gets them only if nothing else meets the target</source>
        <translation>Una tira sin pesos solo los recibe si nada más alcanza el objetivo</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>As it is</source>
        <translation>Como está</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>As they are</source>
        <translation>Como están</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Constraints</source>
        <translation>Restricciones</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Constraints (*.json)</source>
        <translation>Restricciones (*.json)</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Costs of modes</source>
        <translation>Costes de los modos</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Fewest stops</source>
        <translation>Mínimo de paradas</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>How many stand together: 3, or 2-4. 1 keeps them apart</source>
        <translation>Cuántos van juntos: 3, o 2-4. Con 1 quedan separados</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Its stops are not added, removed, swapped or reweighted</source>
        <translation>Sus paradas no se añaden, quitan, intercambian ni cambian de peso</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Load constraints</source>
        <translation>Cargar restricciones</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Load…</source>
        <translation>Cargar…</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Lock %1</source>
        <translation>Bloquear el %1</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Lock reel %1</source>
        <translation>Bloquear el rodillo %1</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Locked reels</source>
        <translation>Rodillos bloqueados</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Locks the reel in every spin</source>
        <translation>Bloquea el rodillo en todas las tiradas</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Locks the strip of this spin alone</source>
        <translation>Bloquea solo la tira de esta tirada</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>May also tune</source>
        <translation>Ajustar también</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Modifiers</source>
        <translation>Modificadores</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Most stops</source>
        <translation>Máximo de paradas</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Save constraints</source>
        <translation>Guardar restricciones</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Scatters apart</source>
        <translation>Distancia de scatters</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Stacks of</source>
        <translation>Pilas de</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Strip length</source>
        <translation>Longitud de tira</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>The file that the balance command takes as --constraints</source>
        <translation>El archivo que el comando balance recibe como --constraints</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>The same seed gives the same strips; try another for other strips</source>
        <translation>La misma semilla da las mismas tiras; prueba otra para obtener otras</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Their weights may change along with the strips</source>
        <translation>Sus pesos pueden cambiar junto con las tiras</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Weights may change</source>
        <translation>Los pesos pueden cambiar</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <source>Wheels</source>
        <translation>Ruletas</translation>
    </message>
    <message>
        <location filename="../editor/balance/constraints_form.cpp"/>
        <location filename="../editor/balance/goal_table.cpp"/>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <location filename="../qml/help/page_painter.cpp"/>
        <source>any</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <location filename="../editor/balance/goal_table.cpp"/>
        <source>Nearest</source>
        <translation>Lo más cercano</translation>
    </message>
    <message>
        <location filename="../editor/balance/goal_table.cpp"/>
        <source>Only balancing by strips aims at this</source>
        <translation>Solo se persigue al equilibrar con las tiras</translation>
    </message>
    <message>
        <location filename="../editor/balance/goal_table.cpp"/>
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source> of the stake</source>
        <translation> de la apuesta total</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>%n line(s)</source>
        <translation><numerusform>%n línea</numerusform><numerusform>%n líneas</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Adds a row for these odds to the figures</source>
        <translation>Añade a las cifras una fila para esta frecuencia</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>At the button</source>
        <translation>En el botón</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Balances the strips as you drag</source>
        <translation>Equilibra las tiras mientras arrastras</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Edits as few stops as it can, to within 0.01 points. The pays stay as they are.</source>
        <translation>Edita las mínimas paradas posibles, con un margen de 0,01 puntos. Los pagos no cambian.</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Multiplies every win and prize alike, to within 0.1 points. The odds stay as they are.</source>
        <translation>Multiplica por igual ganancias y premios, con un margen de 0,1 puntos. Las probabilidades no cambian.</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Odds of a win of</source>
        <translation>Frecuencia de</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Pays in steps of</source>
        <translation>Pagos en pasos de</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Picks whole pays in their old order, to within 0.1 points. The odds stay as they are.</source>
        <translation>Elige pagos enteros en su orden anterior, con un margen de 0,1 puntos. Las probabilidades no cambian.</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>The pay scale</source>
        <translation>Escala de pagos</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>The pays</source>
        <translation>Pagos</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>The strips</source>
        <translation>Tiras</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>This machine takes too long to be balanced as you drag</source>
        <translation>Esta máquina tarda demasiado para equilibrarse mientras arrastras</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>Whole numbers</source>
        <translation>Números enteros</translation>
    </message>
    <message>
        <location filename="../editor/balance/target_form.cpp"/>
        <source>× or more</source>
        <translation>× o más</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <source>%1 of %2: %3</source>
        <translation>%1 de %2: %3</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <source>REPLAY</source>
        <translation>REPETICIÓN</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <source>REPLAY: %1</source>
        <translation>REPETICIÓN: %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <source>That round cannot be played on the machine as it now is: %1</source>
        <translation>Esa ronda no se puede jugar en la máquina tal como está ahora: %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <source>The round could not be logged: %1</source>
        <translation>No se pudo registrar la ronda: %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <source>The tour has shown all %1.</source>
        <translation>El recorrido ha mostrado los %1.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <source>The tour was stopped.</source>
        <translation>Se detuvo el recorrido.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench.cpp"/>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>forced</source>
        <translation>forzada</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>A queued spin no longer fits the machine: clear the queue.</source>
        <translation>Una tirada en cola ya no encaja con la máquina: vacía la cola.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Clear the queue</source>
        <translation>Vaciar la cola</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Draws and the seed are whole numbers from 0.</source>
        <translation>Los sorteos y la semilla son números enteros desde 0.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Draws: %1</source>
        <translation>Sorteos: %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Feature draws</source>
        <translation>Sorteos</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>For all that is not forced. With no stops, a seed from the log plays its round again.</source>
        <translation>Para todo lo que no se fuerza. Sin paradas, una semilla del registro repite su ronda.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Force the next spin</source>
        <translation>Forzar la próxima tirada</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Nothing is queued. Queued stops go to the next spins, free ones too.</source>
        <translation>La cola está vacía. Las paradas en cola van a las próximas tiradas, también a las gratis.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Queue</source>
        <translation>Encolar</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Slow motion</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Stops</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>The reels stop by chance.</source>
        <translation>Los rodillos paran al azar.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>Type a stop for each reel, such as 3,0,7.</source>
        <translation>Escribe una parada por rodillo, como 3,0,7.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>What wheels, shuffles and bonuses draw next, as numbers from 0. “Why this pay?” lists a round's draws.</source>
        <translation>Lo que sortearán ruletas, barajados y bonos, como números desde 0. «¿Por qué este pago?» lista los sorteos de una ronda.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <source>a new one</source>
        <translation>una nueva</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel.cpp"/>
        <location filename="../editor/bench/choices_form.cpp"/>
        <source>by chance</source>
        <translation>al azar</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>A losing spin</source>
        <translation>Una tirada perdedora</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>A whole round of at least…</source>
        <translation>Una ronda entera de al menos…</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>A win of at least…</source>
        <translation>Una ganancia de al menos…</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>At least %1×</source>
        <translation>Al menos %1×</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Begin with the stops below</source>
        <translation>Empezar con las paradas de abajo</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Find and play</source>
        <translation>Buscar y jugar</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Force by name</source>
        <translation>Forzar por nombre</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Found, as a whole round.</source>
        <translation>Encontrado, como ronda entera.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Found, at stops %1.</source>
        <translation>Encontrada, en las paradas %1.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Found: a round that pays %1.</source>
        <translation>Encontrada: una ronda que paga %1.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>It searches at the preview's bet and lines.</source>
        <translation>Busca con la apuesta y las líneas de la vista previa.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>No such round came up in the time allowed.</source>
        <translation>No salió ninguna ronda así en el tiempo disponible.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>None was found in the time allowed, though there may be one.</source>
        <translation>No se encontró ninguna en el tiempo permitido, aunque puede haberla.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>None was found in the time allowed, though there may be one. The best seen pays %1.</source>
        <translation>No se encontró ninguna en el tiempo permitido, aunque puede haberla. La mejor vista paga %1.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Planning the tour</source>
        <translation>Planificando el recorrido</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Play a round with these</source>
        <translation>Jugar una ronda con esto</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Stop the tour</source>
        <translation>Detener el recorrido</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>The best found in the time allowed pays %1. There may be a larger one.</source>
        <translation>La mejor hallada en el tiempo permitido paga %1. Puede haber una mayor.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>The top win</source>
        <translation>La ganancia máxima</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>The tour leaves out what was not found: %1</source>
        <translation>El recorrido omite lo que no se encontró: %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>There is none: no round gives that at this bet.</source>
        <translation>No hay ninguna: ninguna ronda da eso con esta apuesta.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>There is none: no stops give that at this bet.</source>
        <translation>No existe: ninguna parada da eso con esta apuesta.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Times the stake</source>
        <translation>Veces la apuesta total</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Tour them all</source>
        <translation>Recorrer todo</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Type an amount of credits, with at most two decimals.</source>
        <translation>Escribe un importe en créditos, con dos decimales como máximo.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>Type how many times the stake the round must win.</source>
        <translation>Escribe cuántas veces la apuesta total debe ganar la ronda.</translation>
    </message>
    <message>
        <location filename="../editor/bench/bench_panel_search.cpp"/>
        <source>What to show</source>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <location filename="../editor/bench/choices_form.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Heights</source>
        <translation>Alturas</translation>
    </message>
    <message>
        <location filename="../editor/bench/choices_form.cpp"/>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <location filename="../editor/bench/choices_form.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Without a mode</source>
        <translation>Sin modo</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Add a scenario</source>
        <translation>Añadir un caso</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>CSV tables (*.csv)</source>
        <translation>Tablas CSV (*.csv)</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Clear the log</source>
        <translation>Vaciar el registro</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Copy a round on the player's Recall screen first. %1</source>
        <translation>Copia primero una ronda en la pantalla Rondas anteriores del juego. %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Copy the round</source>
        <translation>Copiar la ronda</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Every round of the preview is logged here. Click one to play it again.</source>
        <translation>Aquí se registra cada ronda de la vista previa. Haz clic en una para repetirla.</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Export the log</source>
        <translation>Exportar el registro</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Export the log as CSV…</source>
        <translation>Exportar el registro como CSV…</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Paste and play a copied round</source>
        <translation>Pegar y jugar una ronda copiada</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Play a round in the preview first, and then save it.</source>
        <translation>Juega primero una ronda en la vista previa y luego guárdala.</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <location filename="../editor/share/video_dialog.cpp"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Save as a scenario</source>
        <translation>Guardar como caso</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>Save the round as a scenario…</source>
        <translation>Guardar la ronda como caso…</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>The round was not saved: %1</source>
        <translation>La ronda no se guardó: %1</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>spin-log</source>
        <translation>registro-de-tiradas</translation>
    </message>
    <message>
        <location filename="../editor/bench/log_panel.cpp"/>
        <source>the clipboard</source>
        <translation>el portapapeles</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>%1: pays %2 and starts %3.</source>
        <translation>%1: paga %2 e inicia %3.</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>%1: pays %2.</source>
        <translation>%1: paga %2.</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>A paid spin</source>
        <translation>Una tirada pagada</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>In a paid spin, %1.</source>
        <translation>En una tirada pagada, %1.</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>In a spin of %1, %2.</source>
        <translation>En una tirada de %1, %2.</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>Spin %1 of %2 in %3</source>
        <translation>Tirada %1 de %2 en %3</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>That is before the cap.</source>
        <translation>Eso es antes del tope.</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>What these stops pay depends on draws that are not yet made.</source>
        <translation>Lo que pagan estas paradas depende de sorteos aún no hechos.</translation>
    </message>
    <message>
        <location filename="../editor/bench/queue_preview.cpp"/>
        <source>Which spin takes these depends on draws that are not yet made.</source>
        <translation>Qué tirada las recibe depende de sorteos aún no hechos.</translation>
    </message>
    <message>
        <location filename="../editor/bench/reel_dial.cpp"/>
        <source>Drag a reel, or use the wheel or the arrow keys</source>
        <translation>Arrastra un rodillo, o usa la rueda o las flechas</translation>
    </message>
    <message>
        <location filename="../editor/bench/reel_dial.cpp"/>
        <source>The reels of the forced spin</source>
        <translation>Los rodillos de la tirada forzada</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Accept a scenario's pay</source>
        <translation>Aceptar el pago de un caso</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Accept what it now pays</source>
        <translation>Aceptar lo que paga ahora</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>All pay as they did, but the maths are not as they were recorded.</source>
        <translation>Todos pagan como antes, pero las matemáticas no son las que se grabaron.</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>All pay as they did.</source>
        <translation>Todos pagan como antes.</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Changed since recording:</source>
        <translation>Cambios desde la grabación:</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Changed: %1 of %2.</source>
        <translation>Han cambiado: %1 de %2.</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Delete a scenario</source>
        <translation>Eliminar un caso</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Delete the scenario</source>
        <translation>Eliminar el caso</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Left out: %1 (%2).</source>
        <translation>Se omite: %1 (%2).</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Not covered:</source>
        <translation>Sin cubrir:</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Paid</source>
        <translation>Pagaba</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Pays now</source>
        <translation>Paga ahora</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Play the scenario</source>
        <translation>Jugar el caso</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Record scenarios</source>
        <translation>Grabar casos</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Record them all</source>
        <translation>Grabar todos</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Record them all, or save a round from the log. “reelwright test” then fails if the maths change.</source>
        <translation>Grábalos todos o guarda una ronda del registro. «reelwright test» fallará si cambian las matemáticas.</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Recorded %n scenario(s).</source>
        <translation><numerusform>%n caso grabado.</numerusform><numerusform>%n casos grabados.</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Recording</source>
        <translation>Grabando</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Rename a scenario</source>
        <translation>Renombrar un caso</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>Saves a scenario for every pay, feature, retrigger, full screen and cap, and pins each edition's figures. Your own scenarios stay.</source>
        <translation>Guarda un caso por cada pago, función, reactivación, pantalla completa y tope, y fija las cifras de cada edición. Tus propios casos se conservan.</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>The machine changed meanwhile, so nothing was recorded.</source>
        <translation>La máquina cambió entretanto, así que no se grabó nada.</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>What has changed, and what is not covered</source>
        <translation>Qué ha cambiado y qué no está cubierto</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>does not fit</source>
        <translation>no encaja</translation>
    </message>
    <message>
        <location filename="../editor/bench/scenarios_panel.cpp"/>
        <source>the same</source>
        <translation>lo mismo</translation>
    </message>
    <message>
        <location filename="../editor/bench/why_panel.cpp"/>
        <source>Spin the preview, and its pay is explained here.</source>
        <translation>Gira la vista previa y aquí se explicará su pago.</translation>
    </message>
    <message>
        <location filename="../editor/bench/why_panel.cpp"/>
        <source>The rest is left out</source>
        <translation>Se omite el resto</translation>
    </message>
    <message>
        <location filename="../editor/bench/why_panel.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/shared/view_chooser.cpp"/>
        <source>The whole round</source>
        <translation>Toda la ronda</translation>
    </message>
    <message>
        <location filename="../editor/bench/why_panel.cpp"/>
        <source>When it was recorded, it paid</source>
        <translation>Cuando se registró, pagó</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Add an option</source>
        <translation>Añadir una opción</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <source>Chosen by</source>
        <translation>Elige</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <source>Empty a cell to remove its option.</source>
        <translation>Vacía una celda para quitar su opción.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Times</source>
        <translation>Veces</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <source>chance</source>
        <translation>el azar</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/choice_editor.cpp"/>
        <source>the player</source>
        <translation>el jugador</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/hold_editor.cpp"/>
        <source>Chance a cell</source>
        <translation>Probabilidad por casilla</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/hold_editor.cpp"/>
        <source>Each held symbol draws one of these values. Type in the last row to add one; empty a cell to remove one.</source>
        <translation>Cada símbolo retenido sortea uno de estos valores. Escribe en la última fila para añadir uno; vacía una celda para quitarlo.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/hold_editor.cpp"/>
        <source>Full window pays</source>
        <translation>La ventana llena paga</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/hold_editor.cpp"/>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Respins</source>
        <translation>Regiros</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/hold_editor.cpp"/>
        <source>That an empty cell lands a symbol in one respin, from 0 to 1</source>
        <translation>De que caiga un símbolo en una casilla vacía en un regiro, de 0 a 1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/jackpot_editor.cpp"/>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Prize</source>
        <translation>Premio</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/jackpot_editor.cpp"/>
        <source>Share for the pot</source>
        <translation>Parte para el bote</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/jackpot_editor.cpp"/>
        <source>With a share of 0.01, a hundredth of every round's price goes into a pot, which is paid on top of the prize.</source>
        <translation>Con una parte de 0,01, una centésima del precio de cada ronda va a un bote, que se paga además del premio.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <source>A safe cell pays</source>
        <translation>Una casilla segura paga</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <source>Clearing pays</source>
        <translation>Despejar paga</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../qml/lobby/LobbyMinefield.qml"/>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/minefield_editor.cpp"/>
        <source>Skill matters here. The machine's RTP is that of a logical solver, which guesses only when it is stuck.</source>
        <translation>Aquí cuenta la habilidad. El RTP de la máquina es el de un jugador lógico, que solo adivina cuando se atasca.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/pick_editor.cpp"/>
        <source>Picks</source>
        <translation>Elecciones</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/pick_editor.cpp"/>
        <source>The box holds</source>
        <translation>La caja contiene</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/pick_editor.cpp"/>
        <source>Type a prize, or “end”, in the last row to add a box; empty a cell to remove one.</source>
        <translation>Escribe un premio, o «fin», en la última fila para añadir una caja; vacía una celda para quitarla.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/pick_editor.cpp"/>
        <source>end</source>
        <translation>fin</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/pick_editor.cpp"/>
        <source>until a box ends it</source>
        <translation>hasta que una caja lo termine</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>(the next action)</source>
        <translation>(la acción siguiente)</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Add a value</source>
        <translation>Añadir un valor</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Add an action. They run from the top, and a state that goes nowhere ends the round.</source>
        <translation>Añade una acción. Se ejecutan desde arriba, y un estado que no lleva a ningún sitio termina la ronda.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Each option’s label, where it goes, and when it is offered</source>
        <translation>La etiqueta de cada opción, adónde lleva y cuándo se ofrece</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Expressions have + − * / %, == != &lt; &lt;= &gt; &gt;=, and, or, not, min, max, floor, abs and if(condition, a, b). Besides the variables they can read bet, stake, lines, count and prize.</source>
        <translation>Las expresiones tienen + − * / %, == != &lt; &lt;= &gt; &gt;=, and, or, not, min, max, floor, abs e if(condición, a, b). Además de las variables, pueden leer bet, stake, lines, count y prize.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Goes to</source>
        <translation>Lleva a</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>It shows</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>New value</source>
        <translation>Nuevo valor</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Offered if</source>
        <translation>Se ofrece si</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Only if</source>
        <translation>Solo si</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Option %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Remove the option</source>
        <translation>Quitar la opción</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Remove the value</source>
        <translation>Quitar el valor</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Values and their weights</source>
        <translation>Valores y sus pesos</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>always</source>
        <translation>siempre</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>label</source>
        <translation>etiqueta</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>the pips, the card, or 0 for tails</source>
        <translation>los puntos, la carta, o 0 para cruz</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/action_form.cpp"/>
        <source>{rolls} puts in a number, and {$prize} what awarding it would pay.</source>
        <translation>{rolls} inserta un número, y {$prize} lo que pagaría otorgarlo.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/actions_page.cpp"/>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/actions_page.cpp"/>
        <source>Add action</source>
        <translation>Añadir acción</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/actions_page.cpp"/>
        <source>Add an action</source>
        <translation>Añadir una acción</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/actions_page.cpp"/>
        <source>Delete the action</source>
        <translation>Eliminar la acción</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/actions_page.cpp"/>
        <source>Duplicate the action</source>
        <translation>Duplicar la acción</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/actions_page.cpp"/>
        <source>Move the action down</source>
        <translation>Bajar la acción</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/actions_page.cpp"/>
        <source>Move the action up</source>
        <translation>Subir la acción</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>%1 is now %2</source>
        <translation>%1 vale ahora %2</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Awarded %1</source>
        <translation>Se otorgó %1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Chose “%1”</source>
        <translation>Se eligió «%1»</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>In %1. Choose as the player would:</source>
        <translation>En %1. Elige como lo haría el jugador:</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>In %1. Next: %2</source>
        <translation>En %1. Siguiente: %2</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>It can go on once the mistakes are put right.</source>
        <translation>Podrá seguir cuando se corrijan los errores.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Passed over: %1</source>
        <translation>Omitida: %1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Said “%1”</source>
        <translation>Se dijo «%1»</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Step or run to try the script. While it is paused you can change the variables, and the script too.</source>
        <translation>Prueba el script con Paso o Ejecutar. Mientras está en pausa puedes cambiar las variables, y también el script.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>The round is over.</source>
        <translation>La ronda ha terminado.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>The variables</source>
        <translation>Las variables</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>What has happened</source>
        <translation>Lo que ha pasado</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/debugger_panel.cpp"/>
        <source>Win: %1</source>
        <translation>Ganancia: %1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Award</source>
        <translation>Otorgar</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Award %1</source>
        <translation>Otorgar %1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Draw %1 from %2</source>
        <translation>Sortear %1 entre %2</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Draw by weight</source>
        <translation>Sortear por peso</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>End the round</source>
        <translation>Terminar la ronda</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Go to %1</source>
        <translation>Ir a %1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Go to a state</source>
        <translation>Ir a un estado</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>If %1:  %2</source>
        <translation>Si %1:  %2</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Offer %1</source>
        <translation>Ofrecer %1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Offer a menu</source>
        <translation>Ofrecer un menú</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Play a sound</source>
        <translation>Reproducir un sonido</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Play the sound “%1”</source>
        <translation>Reproducir el sonido «%1»</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Say “%1”</source>
        <translation>Decir «%1»</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Set %1 to %2</source>
        <translation>Poner %1 a %2</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Set a variable</source>
        <translation>Asignar una variable</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Show an animation</source>
        <translation>Mostrar una animación</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Show text</source>
        <translation>Mostrar texto</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_handle.cpp"/>
        <source>Show the animation “%1”</source>
        <translation>Mostrar la animación «%1»</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>A first value can use the variables above it, and bet, stake, lines and count. Renaming a variable renames it everywhere.</source>
        <translation>Un valor inicial puede usar las variables anteriores, y bet, stake, lines y count. Al renombrar una variable, se renombra en todas partes.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Actions of</source>
        <translation>Acciones de</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Add a meter</source>
        <translation>Añadir un contador</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Add a square</source>
        <translation>Añadir una casilla</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Add a variable</source>
        <translation>Añadir una variable</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>After every state</source>
        <translation>Después de cada estado</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Before every state</source>
        <translation>Antes de cada estado</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Drawn as</source>
        <translation>Se dibuja como</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Each square has a label and a prize. “prize” reads that of the pawn’s square; an action must award it.</source>
        <translation>Cada casilla tiene una etiqueta y un premio. «prize» lee el de la casilla de la ficha; una acción debe otorgarlo.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>First value</source>
        <translation>Valor inicial</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Meter label</source>
        <translation>Etiqueta del contador</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Meter text</source>
        <translation>Texto del contador</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Meters</source>
        <translation>Contadores</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Names and first values</source>
        <translation>Nombres y valores iniciales</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Pawn at</source>
        <translation>Ficha en</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Remove the meter</source>
        <translation>Quitar el contador</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Remove the square</source>
        <translation>Quitar la casilla</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Remove the variable</source>
        <translation>Quitar la variable</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Square label</source>
        <translation>Etiqueta de la casilla</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Square prize</source>
        <translation>Premio de la casilla</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>State name</source>
        <translation>Nombre del estado</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Track</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>Variable name</source>
        <translation>Nombre de la variable</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>a board</source>
        <translation>un tablero</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>a ladder</source>
        <translation>una escalera</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>a row</source>
        <translation>una fila</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>no track</source>
        <translation>sin recorrido</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>shows its prize</source>
        <translation>muestra su premio</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_pages.cpp"/>
        <source>{variable} or {$amount}</source>
        <translation>{variable} o {$importe}</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>%1: %2 credits (%3).</source>
        <translation>%1: %2 créditos (%3).</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Add a state</source>
        <translation>Añadir un estado</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Add state</source>
        <translation>Añadir estado</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Delete state</source>
        <translation>Eliminar estado</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Go to the mistake</source>
        <translation>Ir al error</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>One play wins %1 credits on average (%2).</source>
        <translation>Una partida gana %1 créditos de media (%2).</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Script: %1</source>
        <translation>Script: %1</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Start here</source>
        <translation>Empezar aquí</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>The machine returns %1.</source>
        <translation>La máquina devuelve %1.</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>Working out its figures…</source>
        <translation>Calculando sus cifras…</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>exact</source>
        <translation>exacto</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/script_window.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>simulated</source>
        <translation>simulado</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/state_graph.cpp"/>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/state_graph.cpp"/>
        <source>The states</source>
        <translation>Los estados</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script/state_graph.cpp"/>
        <source>otherwise</source>
        <translation>si no</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script_editor.cpp"/>
        <source>Edit and debug the script…</source>
        <translation>Editar y depurar el script…</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script_editor.cpp"/>
        <source>Help text</source>
        <translation>Texto de ayuda</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script_editor.cpp"/>
        <source>Script: board trail</source>
        <translation>Script: tablero</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script_editor.cpp"/>
        <source>Script: double or nothing</source>
        <translation>Script: doble o nada</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/script_editor.cpp"/>
        <source>Script: take it or go on</source>
        <translation>Script: plantarse o seguir</translation>
    </message>
    <message>
        <location filename="../editor/bonuses/wheel_editor.cpp"/>
        <source>Type in the last row to add a wedge; empty a cell to remove one.</source>
        <translation>Escribe en la última fila para añadir un sector; vacía una celda para quitarlo.</translation>
    </message>
    <message>
        <location filename="../editor/canvas/canvas.cpp"/>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
    <message>
        <location filename="../editor/canvas/canvas_gestures.cpp"/>
        <location filename="../editor/timeline/pose_tool.cpp"/>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <location filename="../editor/canvas/canvas_gestures.cpp"/>
        <source>Nudge</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <location filename="../editor/canvas/canvas_gestures.cpp"/>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <location filename="../editor/canvas/canvas_gestures.cpp"/>
        <source>Turn</source>
        <translation>Rotar</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Add a panel</source>
        <translation>Añadir un panel</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Add an emitter</source>
        <translation>Añadir un emisor</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Add text</source>
        <translation>Añadir texto</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Distribute</source>
        <translation>Distribuir</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Lay out afresh</source>
        <translation>Disponer de nuevo</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Only pictures, text and emitters can be copied: the machine has just one of each other part.</source>
        <translation>Solo se pueden copiar imágenes, textos y emisores: la máquina solo tiene uno de cada otro elemento.</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>The machine's own parts are hidden, not deleted. Show them again in Layers.</source>
        <translation>Los elementos propios de la máquina se ocultan, no se eliminan. Vuelve a mostrarlos en Capas.</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Ungroup</source>
        <translation>Desagrupar</translation>
    </message>
    <message>
        <location filename="../editor/canvas/part_commands.cpp"/>
        <source>Your text</source>
        <translation>Tu texto</translation>
    </message>
    <message>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Phone, on its side</source>
        <translation>Móvil, en horizontal</translation>
    </message>
    <message>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Phone, upright</source>
        <translation>Móvil, en vertical</translation>
    </message>
    <message>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Tablet, on its side</source>
        <translation>Tableta, en horizontal</translation>
    </message>
    <message>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Tablet, upright</source>
        <translation>Tableta, en vertical</translation>
    </message>
    <message>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>The layout to arrange, or a shape of window to see it in</source>
        <translation>La disposición que se organiza, o una forma de ventana en la que verla</translation>
    </message>
    <message>
        <location filename="../editor/canvas/shape_box.cpp"/>
        <source>Wide screen</source>
        <translation>Pantalla ancha</translation>
    </message>
    <message>
        <location filename="../editor/charts/chart.cpp"/>
        <source>%1B</source>
        <comment>billions</comment>
        <translation>%1 mil M</translation>
    </message>
    <message>
        <location filename="../editor/charts/chart.cpp"/>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1 M</translation>
    </message>
    <message>
        <location filename="../editor/charts/chart.cpp"/>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1k</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>%1 of the whole return</source>
        <translation>%1 del retorno total</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>%1–%2×</source>
        <translation>%1–%2×</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>%n line(s) × %1</source>
        <translation><numerusform>%n línea × %1</numerusform><numerusform>%n líneas × %1</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>At %1; the figures marked ≈ are first estimates</source>
        <translation>Con %1; las cifras marcadas con ≈ son primeras estimaciones</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>At %1; the figures marked ≈ are simulated</source>
        <translation>Con %1; las cifras marcadas con ≈ son simuladas</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>Chance of each win, in stakes</source>
        <translation>Probabilidad de cada ganancia, en apuestas totales</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>Chance: %1 (%2)</source>
        <translation>Probabilidad: %1 (%2)</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Exact, at %1</source>
        <translation>Exacto, con %1</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>From %1×</source>
        <translation>Desde %1×</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>It returns 100% or more</source>
        <translation>Devuelve el 100 % o más</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>No win</source>
        <translation>Sin ganancia</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>RTP by button</source>
        <translation>RTP por botón</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>RTP by symbol and feature</source>
        <translation>RTP por símbolo y función</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>RTP from each win</source>
        <translation>RTP de cada ganancia</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>RTP: %1</source>
        <translation>RTP: %1</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>Starts: %1</source>
        <translation>Inicio: %1</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>The RTP is not known</source>
        <translation>Se desconoce el RTP</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>The other figures are for this button</source>
        <translation>Las demás cifras son de este botón</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <source>Under %1×</source>
        <translation>Menos de %1×</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <location filename="../editor/charts/flow_panel.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <location filename="../editor/charts/charts_panel.cpp"/>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>too rare</source>
        <translation>muy raro</translation>
    </message>
    <message>
        <location filename="../editor/charts/desk_panel.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Mode “%1”</source>
        <translation>Modo «%1»</translation>
    </message>
    <message>
        <location filename="../editor/charts/desk_panel.cpp"/>
        <source>The jackpots' pots are left out.</source>
        <translation>No se incluyen los botes de los jackpots.</translation>
    </message>
    <message>
        <location filename="../editor/charts/flow_panel.cpp"/>
        <source>%1: %2 plays a round</source>
        <translation>%1: %2 jugadas por ronda</translation>
    </message>
    <message>
        <location filename="../editor/charts/flow_panel.cpp"/>
        <source>%1: %2, for %3 plays</source>
        <translation>%1: %2, para %3 jugadas</translation>
    </message>
    <message>
        <location filename="../editor/charts/flow_panel.cpp"/>
        <source>Each box gives the RTP of its own pays, at %1. Plays are counted before any limit.</source>
        <translation>Cada recuadro da el RTP de sus propios pagos, con %1. Las jugadas se cuentan antes de cualquier límite.</translation>
    </message>
    <message>
        <location filename="../editor/charts/flow_panel.cpp"/>
        <source>What starts what, and what it returns</source>
        <translation>Qué inicia qué, y cuánto devuelve</translation>
    </message>
    <message>
        <location filename="../editor/charts/run_panel.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <location filename="../editor/widgets/dialogs.cpp"/>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <location filename="../editor/charts/run_panel.cpp"/>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>Mend the errors first.</source>
        <translation>Corrige primero los errores.</translation>
    </message>
    <message>
        <location filename="../editor/charts/run_panel.cpp"/>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <location filename="../editor/charts/run_panel.cpp"/>
        <source>The machine has changed since this was simulated.</source>
        <translation>La máquina ha cambiado desde esta simulación.</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>25–75%</source>
        <translation>25–75 %</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>5–95%</source>
        <translation>5–95 %</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>After %Ln round(s)
Median: ≈%1
25–75%: ≈%2 to %3
5–95%: ≈%4 to %5</source>
        <translation><numerusform>Tras %Ln ronda
Mediana: ≈%1
25–75 %: de ≈%2 a %3
5–95 %: de ≈%4 a %5</numerusform><numerusform>Tras %Ln rondas
Mediana: ≈%1
25–75 %: de ≈%2 a %3
5–95 %: de ≈%4 a %5</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>After %Ln round(s)
≈%1 can play on</source>
        <translation><numerusform>Tras %Ln ronda
≈%1 puede seguir jugando</numerusform><numerusform>Tras %Ln rondas
≈%1 puede seguir jugando</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Balance after so many rounds</source>
        <translation>Saldo tras tantas rondas</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Bankroll</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Leaves ahead</source>
        <translation>Sale ganando</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Leaves with</source>
        <translation>Sale con</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Percentiles of the balance, round by round</source>
        <translation>Percentiles del saldo, ronda a ronda</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Players who can still pay the stake</source>
        <translation>Jugadores que aún pueden pagar la apuesta total</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Rounds lasted</source>
        <translation>Rondas jugadas</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Runs out</source>
        <translation>Se queda sin saldo</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Simulate sessions</source>
        <translation>Simular sesiones</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Simulated: %1 players with %2, staking %3</source>
        <translation>Simulado: %1 jugadores con %2, apostando %3</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>The balance that half the players end at or below, and the mean</source>
        <translation>El saldo con el que acaba, como mucho, la mitad de los jugadores, y la media</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>The bankroll must be a number of credits up to %1, in whole hundredths.</source>
        <translation>El presupuesto debe ser un número de créditos de hasta %1, en centésimas enteras.</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>The chance of ending unable to pay the stake, with its 95% margin in points</source>
        <translation>La probabilidad de acabar sin poder pagar la apuesta total, con su margen del 95 % en puntos</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>The chance of ending with more than the bankroll, with its 95% margin in points</source>
        <translation>La probabilidad de acabar con más que el presupuesto, con su margen del 95 % en puntos</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>The rounds must be a whole number from 1 to %1.</source>
        <translation>Las rondas deben ser un número entero de 1 a %1.</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>The rounds that half the players reach, and the mean</source>
        <translation>Las rondas a las que llega la mitad de los jugadores, y la media</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>The share of players who can still play</source>
        <translation>La proporción de jugadores que aún pueden jugar</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>Thousands of players each bring this bankroll, and play until the rounds are over or they cannot pay the stake. The lines are those chosen in Figures.</source>
        <translation>Miles de jugadores traen cada uno este presupuesto y juegan hasta que se acaban las rondas o no pueden pagar la apuesta total. Las líneas son las elegidas en Cifras.</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>median %1+, mean ≈%2</source>
        <translation>mediana %1+, media ≈%2</translation>
    </message>
    <message>
        <location filename="../editor/charts/sessions_panel.cpp"/>
        <source>median ≈%1, mean ≈%2</source>
        <translation>mediana ≈%1, media ≈%2</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>%1, exact</source>
        <translation>%1, exacto</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>After %Ln round(s)</source>
        <translation><numerusform>Tras %Ln ronda</numerusform><numerusform>Tras %Ln rondas</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Expected, 95%</source>
        <translation>Esperado, 95 %</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Expected: %1 to %2</source>
        <translation>Esperado: de %1 a %2</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Play %1 rounds</source>
        <translation>Jugar %1 rondas</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Plays whole rounds at the button chosen in Figures, and sets what they return beside the RTP. Each click plays different ones.</source>
        <translation>Juega rondas completas con el botón elegido en Cifras y compara lo que devuelven con el RTP. Cada clic juega otras distintas.</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Return</source>
        <translation>Retorno</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Return so far</source>
        <translation>Retorno acumulado</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Return: %1</source>
        <translation>Retorno: %1</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Simulated at %1, from seed %2</source>
        <translation>Simulado con %1, desde la semilla %2</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>The expected range is not reliable: these rounds are too few for this machine's rare, large wins.</source>
        <translation>El rango esperado no es fiable: son muy pocas rondas para las ganancias grandes e infrecuentes de esta máquina.</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>The return so far, round by round</source>
        <translation>El retorno acumulado, ronda a ronda</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>The stake is too large to add up over so many rounds.</source>
        <translation>La apuesta total es demasiado grande para sumarla en tantas rondas.</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>The stakes of all the rounds</source>
        <translation>Las apuestas totales de todas las rondas</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>The wins of all the rounds, features included</source>
        <translation>Las ganancias de todas las rondas, funciones incluidas</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Total won</source>
        <translation>Total ganado</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Total won divided by total bet</source>
        <translation>El total ganado dividido entre el total apostado</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>What the return comes to in the long run</source>
        <translation>A lo que tiende el retorno a largo plazo</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>Where the return of so many rounds falls about 95 times in 100</source>
        <translation>Dónde cae el retorno de tantas rondas unas 95 de cada 100 veces</translation>
    </message>
    <message>
        <location filename="../editor/charts/trial_panel.cpp"/>
        <source>≈%1, simulated</source>
        <translation>≈%1, simulado</translation>
    </message>
    <message>
        <location filename="../editor/document/analyst.cpp"/>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <location filename="../editor/document/analyst.cpp"/>
        <source>Mend the errors to see the figures.</source>
        <translation>Corrige los errores para ver las cifras.</translation>
    </message>
    <message>
        <location filename="../editor/document/analyst.cpp"/>
        <source>There is not enough memory for these figures.</source>
        <translation>No hay memoria suficiente para estas cifras.</translation>
    </message>
    <message>
        <location filename="../editor/document/document.cpp"/>
        <source>Not changed: %1.</source>
        <translation>No se ha cambiado: %1.</translation>
    </message>
    <message>
        <location filename="../editor/document/document.cpp"/>
        <source>This theme has one layout only. With nothing selected, the Inspector can turn the other on.</source>
        <translation>Este tema tiene una sola disposición. Sin nada seleccionado, puedes activar la otra en el Inspector.</translation>
    </message>
    <message>
        <location filename="../editor/document/recovery.cpp"/>
        <source>Autosave failed, so save your work yourself. %1</source>
        <translation>Falló el guardado automático, así que guarda tu trabajo manualmente. %1</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>%1, or another machine…</source>
        <translation>%1 u otra máquina…</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>%n key(s) differ. Select one to see its effect alone.</source>
        <translation><numerusform>Difiere %n clave.</numerusform><numerusform>Difieren %n claves. Selecciona una para ver solo su efecto.</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>Another machine…</source>
        <translation>Otra máquina…</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <location filename="../editor/editions/edition_box.cpp"/>
        <source>Edition: %1</source>
        <translation>Edición: %1</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Figure</source>
        <translation>Cifra</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Machines (*.json *.reel)</source>
        <translation>Máquinas (*.json *.reel)</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>No key differs.</source>
        <translation>Ninguna clave difiere.</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>RTP, alone</source>
        <translation>RTP, por sí sola</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>That key alone</source>
        <translation>Solo esa clave</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>The last save</source>
        <translation>Lo último guardado</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>There are no figures to compare: %1</source>
        <translation>No hay cifras que comparar: %1</translation>
    </message>
    <message>
        <location filename="../editor/editions/compare_panel.cpp"/>
        <source>Working out the figures…</source>
        <translation>Calculando las cifras…</translation>
    </message>
    <message>
        <location filename="../editor/editions/edition_box.cpp"/>
        <source>The edition that the panels edit and the preview plays</source>
        <translation>La edición que se modifica en los paneles y se juega en la vista previa</translation>
    </message>
    <message>
        <location filename="../editor/editions/edition_edits.cpp"/>
        <source>Own maths</source>
        <translation>Versión base</translation>
    </message>
    <message>
        <location filename="../editor/editions/edition_edits.cpp"/>
        <source>faulty, so left as it is: %1</source>
        <translation>tiene errores, así que queda igual: %1</translation>
    </message>
    <message>
        <location filename="../editor/editions/edition_edits.cpp"/>
        <source>it has no target RTP, so it is left as it is</source>
        <translation>no tiene RTP objetivo, así que queda igual</translation>
    </message>
    <message>
        <location filename="../editor/editions/edition_edits.cpp"/>
        <source>left as it is. %1</source>
        <translation>queda igual. %1</translation>
    </message>
    <message>
        <location filename="../editor/editions/edition_edits.cpp"/>
        <source>on its targets, at %1</source>
        <translation>en sus objetivos, con %1</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Add an edition</source>
        <translation>Añadir una edición</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>An edition is another RTP version of this machine. It shares all that it does not change. Add one, type its target RTP, and press Rebalance all.</source>
        <translation>Una edición es otra versión de RTP de esta máquina. Comparte todo lo que no cambia. Añade una, escribe su RTP objetivo y pulsa «Reequilibrar todas».</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Balancing every edition</source>
        <translation>Equilibrando todas las ediciones</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Click an edition to edit and play it. Changes to the machine's own maths reach every edition that has not changed the same key.</source>
        <translation>Haz clic en una edición para modificarla y jugarla. Los cambios en la versión base llegan a toda edición que no haya cambiado la misma clave.</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Delete an edition</source>
        <translation>Eliminar una edición</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>Faulty</source>
        <translation>Con errores</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Rebalance all</source>
        <translation>Reequilibrar todas</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Rename an edition</source>
        <translation>Renombrar una edición</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Set a target RTP</source>
        <translation>Fijar un RTP objetivo</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Target RTP</source>
        <translation>RTP objetivo</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>Type the RTP that Rebalance all should reach</source>
        <translation>Escribe el RTP que debe alcanzar «Reequilibrar todas»</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>What “%1” changes</source>
        <translation>Lo que cambia «%1»</translation>
    </message>
    <message>
        <location filename="../editor/editions/editions_panel.cpp"/>
        <source>“%1” is still the same as the machine's own maths.</source>
        <translation>«%1» aún es igual a la versión base.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/art_import.cpp"/>
        <source>only PNG, JPEG, WebP, GIF, SVG, WAV, Ogg, FLAC, MP3, TTF and OTF files can be used</source>
        <translation>solo se pueden usar archivos PNG, JPEG, WebP, GIF, SVG, WAV, Ogg, FLAC, MP3, TTF y OTF</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/animated_file.cpp"/>
        <source>the frames of “%1” could not be joined into one picture</source>
        <translation>no se pudieron unir los fotogramas de «%1» en una sola imagen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/atlas.cpp"/>
        <source>an atlas may have up to %1 sprites and %2 tags</source>
        <translation>un atlas puede tener hasta %1 sprites y %2 etiquetas</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/atlas.cpp"/>
        <source>in %1, %2 must be a number from %3 to %4</source>
        <translation>en %1, %2 debe ser un número de %3 a %4</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/atlas.cpp"/>
        <source>the atlas cannot be read: %1</source>
        <translation>no se puede leer el atlas: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>it is a document, not art</source>
        <translation>es un documento, no arte</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>it is an archive; unpack it first</source>
        <translation>es un archivo comprimido; descomprímelo antes</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>it is an artist's working file; export it as PNG or SVG</source>
        <translation>es un archivo de trabajo; expórtalo como PNG o SVG</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>it is hidden, or was left behind by a system or a program</source>
        <translation>está oculto, o lo dejó un sistema o un programa</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>it is not a TexturePacker or Aseprite atlas</source>
        <translation>no es un atlas de TexturePacker ni de Aseprite</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>it is not a plain file, or is a link that leads nowhere</source>
        <translation>no es un archivo normal, o es un enlace que no lleva a ninguna parte</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>its picture %1 cannot be used: %2</source>
        <translation>su imagen %1 no se puede usar: %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>its picture %1 is missing</source>
        <translation>falta su imagen %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <location filename="../qml/art/theme_check.cpp"/>
        <source>the frame %1 lies outside its picture</source>
        <translation>el fotograma %1 queda fuera de su imagen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>there are more than %1 files in there; choose the folder of the art itself</source>
        <translation>ahí hay más de %1 archivos; elige la carpeta del propio arte</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/delivery.cpp"/>
        <source>this form of animation is not read; export its frames, or an atlas in JSON</source>
        <translation>esta forma de animación no se lee; exporta sus fotogramas o un atlas en JSON</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/intake.cpp"/>
        <source>it has not changed, and was taken out of the theme since the last import</source>
        <translation>no ha cambiado, y se quitó del tema después de la última importación</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/intake.cpp"/>
        <source>it was left out of an earlier import</source>
        <translation>se dejó fuera en una importación anterior</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/intake.cpp"/>
        <source>you left it out</source>
        <translation>lo has dejado fuera</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/intake.cpp"/>
        <source>“%1” has a higher resolution</source>
        <translation>«%1» tiene más resolución</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/intake.cpp"/>
        <source>“%1” is a later version</source>
        <translation>«%1» es una versión posterior</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/intake.cpp"/>
        <source>“%1” is used for “%2” instead</source>
        <translation>en su lugar se usa «%1» para «%2»</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>Licence or credits</source>
        <translation>Licencia o créditos</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>it has words of its own, so it suits only a win tier, or a feature's intro or outro</source>
        <translation>tiene sus propias palabras, así que solo sirve para un nivel de premio o para la entrada o el cierre de una función</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>it is for a feature, a part or a reel that this machine does not have</source>
        <translation>es para una función, un elemento o un rodillo que esta máquina no tiene</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>it names none of the machine's symbols</source>
        <translation>no nombra ningún símbolo de la máquina</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>its name matches no symbol and no part</source>
        <translation>su nombre no coincide con ningún símbolo ni elemento</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>its name matches none of the emitters</source>
        <translation>su nombre no coincide con ningún emisor</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>its name matches none of the events that have a sound</source>
        <translation>su nombre no coincide con ningún evento que tenga sonido</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>its name says that it is a mock-up or a reference</source>
        <translation>su nombre dice que es una maqueta o una referencia</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/matching.cpp"/>
        <source>the player has no such button</source>
        <translation>el juego no tiene ese botón</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/outcome.cpp"/>
        <source>“%1” takes one picture, which is the first of these numbered files</source>
        <translation>«%1» admite una imagen, que es el primero de estos archivos numerados</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/exchange/intake/piece.cpp"/>
        <source>%n file(s)</source>
        <translation><numerusform>%n archivo</numerusform><numerusform>%n archivos</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/exchange/intake/piece.cpp"/>
        <source>%n frame(s)</source>
        <translation><numerusform>%n fotograma</numerusform><numerusform>%n fotogramas</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/piece.cpp"/>
        <location filename="../qml/art/raster_file.cpp"/>
        <source>it has %1 frames, over the limit of %2</source>
        <translation>tiene %1 fotogramas, por encima del límite de %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>All meters and panels</source>
        <translation>Todos los contadores y paneles</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>All small buttons</source>
        <translation>Todos los botones pequeños</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Behind the reels</source>
        <translation>Detrás de los rodillos</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Free-spin backdrop</source>
        <translation>Fondo de las tiradas gratis</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Free-spin music</source>
        <translation>Música de las tiradas gratis</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Free-spin portrait backdrop</source>
        <translation>Fondo vertical de las tiradas gratis</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Free-spin reel frame</source>
        <translation>Marco de las tiradas gratis</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>Portrait backdrop</source>
        <translation>Fondo vertical</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>The meters' font</source>
        <translation>Fuente de los contadores</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>The stage's font</source>
        <translation>La fuente del escenario</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>as it lands</source>
        <translation>al caer</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>at rest</source>
        <translation>en reposo</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>blurred</source>
        <translation>desenfocado</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>disabled</source>
        <translation>desactivado</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>pressed</source>
        <translation>pulsado</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>switched on</source>
        <translation>activado</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>under the pointer</source>
        <translation>bajo el puntero</translation>
    </message>
    <message>
        <location filename="../editor/exchange/intake/role.cpp"/>
        <source>when it wins</source>
        <translation>al ganar</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/minislots_import.cpp"/>
        <source>The fork of the engine that this mod is written for also multiplies by a wild that does not help. To pay so, set matching.count_wilds to "all".</source>
        <translation>La bifurcación del motor para la que está escrito este mod también multiplica por un comodín que no contribuye a la ganancia. Para pagar así, pon matching.count_wilds en "all".</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/minislots_import.cpp"/>
        <source>The returns could not be worked out: %1.</source>
        <translation>No se pudieron calcular los retornos: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/minislots_import.cpp"/>
        <source>The theme's %1 was brought to its limit of %2.</source>
        <translation>El valor %1 del tema se llevó a su límite de %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/minislots_import.cpp"/>
        <source>These keys mean nothing to the engine, and were left out: %1.</source>
        <translation>Estas claves no significan nada para el motor y se omitieron: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/minislots_import.cpp"/>
        <source>the machine pays nothing; it needs at least one match</source>
        <translation>la máquina no paga nada; necesita al menos una combinación</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/mod_stage.cpp"/>
        <source>A row of %1 buttons is shown as one value with − and +, because a row holds at most %2.</source>
        <translation>Una fila de %1 botones se muestra como un valor con − y +, porque en una fila caben como máximo %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/mod_textures.cpp"/>
        <source>%1 is %2 × %3 pixels, but the strip and the geometry call for %4 × %5. It was cut as the engine would cut it.</source>
        <translation>%1 mide %2 × %3 píxeles, pero la tira y la geometría piden %4 × %5. Se recortó como lo haría el motor.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/mod_textures.cpp"/>
        <source>The texture %1 was left out: %2.</source>
        <translation>Se omitió la textura %1: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/mod_textures.cpp"/>
        <source>These symbols have several pictures on the strip, and keep the first: %1.</source>
        <translation>Estos símbolos tienen varias imágenes en la tira y conservan la primera: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/mod_textures.cpp"/>
        <source>These textures (%1) are missing or unreadable, so the usual look stands in for them: %2.</source>
        <translation>Estas texturas (%1) faltan o no se pueden leer, así que las sustituye el aspecto habitual: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/minislots_import/mod_textures.cpp"/>
        <source>These textures are kept in the theme, but the stage does not show them: %1.</source>
        <translation>Estas texturas se conservan en el tema, pero el escenario no las muestra: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/formula.cpp"/>
        <source>Formulas would not give exactly this machine's figures, as when a way pays a fraction of a hundredth and each win is rounded.</source>
        <translation>Las fórmulas no darían exactamente las cifras de esta máquina, como cuando una forma paga una fracción de centésima y cada ganancia se redondea.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/formula.cpp"/>
        <source>This machine would need more formulas, or longer ones, than a workbook should hold.</source>
        <translation>Esta máquina necesitaría más fórmulas, o más largas, de las que debe tener un libro.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>Blank</source>
        <comment>a respin that lands nothing</comment>
        <translation>En blanco</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>Chance to fill</source>
        <translation>Probabilidad de llenar</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>Empty at the end</source>
        <translation>Vacías al final</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>Empty cells</source>
        <translation>Casillas vacías</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Feature “%1”</source>
        <translation>Función «%1»</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>For so many empty cells, with all respins left. Blank is the chance that a respin lands nothing, and Tries the mean respins until one does or they run out. The last two follow from the rows above.</source>
        <translation>Para tantas casillas vacías, con todos los regiros. En blanco es la probabilidad de que un regiro no traiga nada, e Intentos la media de regiros hasta que uno acierta o se agotan. Las dos últimas se deducen de las filas de arriba.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>In credits. Each is rounded as one win.</source>
        <translation>En créditos. Cada uno se redondea como una ganancia.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>Mean and total</source>
        <translation>Media y total</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>Prizes</source>
        <translation>Premios</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_bonuses.cpp"/>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>%1 on row %2</source>
        <translation>%1 en la fila %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <source>Each way in which a line can win, once. Hits is the product of the groups' outcomes, on all lines in play. Win is that of the best pattern that fits, with its wilds, and Paid as is that pattern's number in Wins.</source>
        <translation>Cada manera en que puede ganar una línea, una vez. Aciertos es el producto de los resultados de los grupos, en todas las líneas en juego. Ganancia es la del mejor patrón que encaja, con sus comodines, y Se paga como es el número de ese patrón en Ganancias.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <source>Groups of symbols</source>
        <translation>Grupos de símbolos</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Hits</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <source>How many outcomes of each reel put a symbol of the group on a line.</source>
        <translation>Cuántos resultados de cada rodillo ponen un símbolo del grupo en una línea.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <source>Paid as</source>
        <translation>Se paga como</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_lines.cpp"/>
        <source>not %1</source>
        <translation>no %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>A reel's outcomes are its equally likely ways to stop. Where stops differ in weight, the weights that put a symbol on the other rows are counted from the strip.</source>
        <translation>Los resultados de un rodillo son sus maneras igual de probables de pararse. Si las paradas difieren en peso, los pesos que ponen un símbolo en las otras filas se cuentan en la tira.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>As Reelwright works it out</source>
        <translation>Según lo calcula Reelwright</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Calculation</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/widgets/part_fields.h"/>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Cycle</source>
        <translation>Ciclo</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Feature “%1”, started by %2</source>
        <translation>Función «%1», iniciada con %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Formulas cover plain line and ways games. This one has %1.</source>
        <translation>Hay fórmulas para juegos sencillos de líneas y de formas. Este tiene %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>No formulas</source>
        <translation>Sin fórmulas</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Number</source>
        <comment>of a row</comment>
        <translation>Número</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Outcomes</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Plays in a round</source>
        <translation>Jugadas por ronda</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Plays of free spins</source>
        <translation>Número de tiradas gratis</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>RTP is the plays in a round, times the mean win of one, over the price. A mean win that is no formula is worked out by Reelwright from the parameters.</source>
        <translation>El RTP son las jugadas de una ronda por la ganancia media de una, entre el precio. Una ganancia media sin fórmula la calcula Reelwright a partir de los parámetros.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Return to player (RTP)</source>
        <translation>Retorno al jugador (RTP)</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>The figures in this workbook are numbers, and do not follow a change.</source>
        <translation>Las cifras de este libro son números y no siguen los cambios.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>The steps from what each spin starts to the plays in a round. Without loops among free spins, they are the retriggers of one spin, and then the starts ÷ (1 − retriggers).</source>
        <translation>Los pasos desde lo que inicia cada tirada hasta las jugadas de una ronda. Sin bucles entre tiradas gratis, son las reactivaciones de una tirada y luego los inicios ÷ (1 − reactivaciones).</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Total weight</source>
        <translation>Peso total</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <source>Win is the pay in credits, with the multiplier but before wilds. Hits and Credits are for one cycle, from the tables below.</source>
        <translation>Ganancia es el pago en créditos, con el multiplicador pero antes de los comodines. Aciertos y Créditos son de un ciclo y salen de las tablas de abajo.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_round.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Win per play</source>
        <translation>Ganancia por partida</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_spin.cpp"/>
        <source>half stop</source>
        <translation>media parada</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>%1 on each reel</source>
        <translation>%1 en cada rodillo</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>%1 on the reels so far</source>
        <translation>%1 en los rodillos hasta aquí</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Cells with the symbol</source>
        <translation>Casillas con el símbolo</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Formulas cover ways only where the multipliers of wilds multiply together.</source>
        <translation>Solo hay fórmulas para las formas si los multiplicadores de los comodines se multiplican entre sí.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>How many outcomes of the reel show so many.</source>
        <translation>Cuántos resultados del rodillo muestran tantos.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>How many outcomes of the reels up to this one show so many in all.</source>
        <translation>Cuántos resultados de los rodillos hasta este muestran tantos en total.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Outcomes that can pay</source>
        <translation>Resultados que pueden pagar</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Outcomes that fit</source>
        <translation>Resultados que encajan</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Outcomes with the symbol</source>
        <translation>Resultados con el símbolo</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Over all outcomes of each reel. The ways of a win are the product of its reels' fitting cells, less those of wilds alone.</source>
        <translation>Sobre todos los resultados de cada rodillo. Las formas de una ganancia son el producto de las casillas que encajan en sus rodillos, menos las de solo comodines.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>The inputs are counted from the strips, as they depend on the order of the stops.</source>
        <translation>Las entradas se cuentan en las tiras, pues dependen del orden de las paradas.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Ways of %1</source>
        <translation>Formas de %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/live_windows.cpp"/>
        <source>Wild cells × multiplier</source>
        <translation>Casillas de comodín × multiplicador</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 (weight %2)</source>
        <translation>%1 (peso %2)</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>A game of minesweeper, which a mine ends with what has been won.</source>
        <translation>Un buscaminas, que una mina termina con lo ganado hasta entonces.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>A jackpot, which pays its seed and its pot.</source>
        <translation>Un jackpot, que paga su importe base y su bote.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>A pick round: the boxes are shuffled, and opened one by one.</source>
        <translation>Una ronda de elección: las cajas se barajan y se abren una a una.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>A script. A state runs its actions in order, and one that runs out of them ends the round.</source>
        <translation>Un guion. Un estado ejecuta sus acciones en orden, y si se le acaban, termina la ronda.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>A wheel, which pays one prize, drawn by weight.</source>
        <translation>Una ruleta, que paga un premio sorteado por peso.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>After each state</source>
        <translation>Después de cada estado</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Before each state</source>
        <translation>Antes de cada estado</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Boxes that end the round</source>
        <translation>Cajas que terminan la ronda</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Boxes that may be opened</source>
        <translation>Cajas que se pueden abrir</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Boxes that pay %1</source>
        <translation>Cajas que pagan %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Chance starts one of these features, drawn by weight.</source>
        <translation>El azar inicia una de estas funciones, sorteada por peso.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Chance that an empty cell lands a symbol in a respin</source>
        <translation>Probabilidad de que una casilla vacía reciba un símbolo en un regiro</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Each held symbol draws one, by weight.</source>
        <translation>Cada símbolo retenido sortea uno, por peso.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>First state</source>
        <translation>Primer estado</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Hold and spin: it begins with as many cells held as the count that started it. The others respin, and each symbol that lands is held and resets the respins. When they run out, or the window is full, every value is paid.</source>
        <translation>Retener y girar: empieza con tantas casillas retenidas como la cantidad que lo inició. Las demás vuelven a girar, y cada símbolo que cae se retiene y repone los regiros. Cuando se agotan, o se llena la ventana, se pagan todos los valores.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>If %1: %2</source>
        <translation>Si %1: %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Its pays multiply %1 and the pay scale.</source>
        <translation>Sus pagos multiplican %1 y la escala de pagos.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <source>Parameter</source>
        <translation>Parámetro</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Pay</source>
        <translation>Pago</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Pay for each safe cell</source>
        <translation>Pago por cada casilla segura</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Plays</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Prize on top for a full window</source>
        <translation>Premio adicional por llenar la ventana</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Prize on top for all safe cells</source>
        <translation>Premio adicional por todas las casillas seguras</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Seed</source>
        <comment>of a jackpot</comment>
        <translation>Importe base</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Shape: %1. The pawn is on square %2, from 0. The squares' prizes: %3.</source>
        <translation>Forma: %1. La ficha está en la casilla %2, desde 0. Los premios de las casillas: %3.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Share of every round's price that goes to the pot</source>
        <translation>Parte del precio de cada ronda que va al bote</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>State %1</source>
        <translation>Estado %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>The player starts one of these features.</source>
        <translation>El jugador inicia una de estas funciones.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_bonuses.cpp"/>
        <source>Variable %1</source>
        <translation>Variable %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>At the bet and lines of this sheet.</source>
        <translation>Con la apuesta y las líneas de esta hoja.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Basis</source>
        <translation>Base</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>Below these are the tables in which an edition differs from the rest of this sheet. It shares all others.</source>
        <translation>Debajo están las tablas en que una edición difiere del resto de esta hoja. Comparte todas las demás.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>Deviation</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/share/game_dialog.cpp"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Edition</source>
        <translation>Edición</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/exchange/report/par_sheet.cpp"/>
        <source>Edition “%1”</source>
        <translation>Edición «%1»</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Editions</source>
        <translation>Ediciones</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>Figures of each edition</source>
        <translation>Cifras de cada edición</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>It cannot be analysed</source>
        <translation>No se puede analizar</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>It is faulty: %1</source>
        <translation>Tiene errores: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/exchange/report/par_sheet.cpp"/>
        <source>Maths checksum %1</source>
        <translation>Suma de control de las matemáticas %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>RTP exact</source>
        <translation>RTP exacto</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>RTP of each mode</source>
        <translation>RTP de cada modo</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>The machine's own</source>
        <translation>La propia máquina</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>The other ways to pay for a round at this bet. Each return is a share of that price.</source>
        <translation>Las otras maneras de pagar una ronda con esta apuesta. Cada retorno es una parte de ese precio.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>This sheet</source>
        <translation>Esta hoja</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <location filename="../editor/exchange/report/par_sheet.cpp"/>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>Versions and checksums</source>
        <translation>Versiones y sumas de comprobación</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_editions.cpp"/>
        <source>Without features</source>
        <translation>Sin funciones</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>%1 or more</source>
        <translation>%1 o más</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>Any win</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>From %1, under %2</source>
        <translation>Desde %1, menos de %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>How often a round wins at least so much, and the RTP from those wins.</source>
        <translation>Con qué frecuencia una ronda gana al menos eso, y el RTP de esas ganancias.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>Odds</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Odds of the paid spin alone</source>
        <translation>Frecuencias de la tirada pagada sola</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Odds of the whole round</source>
        <translation>Frecuencias de toda la ronda</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Odds of “%1” alone</source>
        <translation>Frecuencias de «%1» por separado</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Stakes, at least</source>
        <translation>Apuestas totales, al menos</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>The top win is %1 or more.</source>
        <translation>La ganancia máxima es %1 o más.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>The top win is %1: %2.</source>
        <translation>La ganancia máxima es %1: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>The top win is unbounded: features can go on winning.</source>
        <translation>La ganancia máxima es ilimitada: las funciones pueden seguir ganando.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Under %1</source>
        <translation>Menos de %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>What a whole round wins, with its features and without pots.</source>
        <translation>Lo que gana una ronda entera, con sus funciones y sin botes.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>What it wins, with all that follows from it, once a paid spin or a buy has started it.</source>
        <translation>Lo que gana, con todo lo que le sigue, una vez que la inicia una tirada pagada o una compra.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>What one paid spin wins, with its cascades but without features.</source>
        <translation>Lo que gana una tirada pagada, con sus cascadas pero sin funciones.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Win distribution</source>
        <translation>Distribución de ganancias</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_odds.cpp"/>
        <source>Win, in stakes</source>
        <translation>Ganancia, en apuestas totales</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>%1. A stop puts its symbol on the middle row, or the upper of the two.</source>
        <translation>%1. Una parada pone su símbolo en la fila central, o en la superior de las dos centrales.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>A bonus round, stated below.</source>
        <translation>Una ronda de bono, descrita más abajo.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <source>A round ends once it has won the stake times %1. Pots are paid on top.</source>
        <translation>Una ronda termina cuando ha ganado la apuesta total por %1. Los botes se pagan aparte.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/money/bets_panel.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Bets</source>
        <translation>Apuestas</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Each play is a free spin at the same bet and lines.</source>
        <translation>Cada jugada es una tirada gratis con la misma apuesta y las mismas líneas.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Each win is worked out exactly, and then rounded once, half up, to a hundredth.</source>
        <translation>Cada ganancia se calcula exactamente y se redondea una vez a la centésima, con la mitad hacia arriba.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Every cell draws its own stop from its reel's strip.</source>
        <translation>Cada casilla sortea su propia parada de la tira de su rodillo.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Every win and prize is multiplied by %1.</source>
        <translation>Cada ganancia y premio se multiplica por %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Every win of this spin's rules is multiplied by %1.</source>
        <translation>Cada ganancia de las reglas de esta tirada se multiplica por %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>In a list by count, the highest count that is reached applies. Of equal wins on a line, the later rule takes it.</source>
        <translation>En una lista por cantidad se aplica la mayor cantidad alcanzada. Entre ganancias iguales en una línea, vale la regla posterior.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>It starts %1 × %2 in place of the paid spin.</source>
        <translation>Inicia %1 × %2 en lugar de la tirada pagada.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/shared/panel.cpp"/>
        <source>Its own: %1.</source>
        <translation>Propio: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Its price is the stake times %1.</source>
        <translation>Su precio es la apuesta total por %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Most plays in a round: %1.</source>
        <translation>Máximo de jugadas por ronda: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Only what it does not inherit.</source>
        <translation>Solo lo que no hereda.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Pay scale</source>
        <translation>Escala de pagos</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Rows on each reel</source>
        <translation>Filas de cada rodillo</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Rule for %1</source>
        <translation>Regla de %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Stake</source>
        <translation>Apuesta total</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Stops on each reel: %1. Strips lists them.</source>
        <translation>Paradas de cada rodillo: %1. Figuran en Tiras.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Switched off.</source>
        <translation>Desactivado.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Symbol %1</source>
        <translation>Símbolo %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>The bet times %1.</source>
        <translation>La apuesta por %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>The bet times the lines in play.</source>
        <translation>La apuesta por las líneas en juego.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Weight: %1.</source>
        <translation>Peso: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Win cap</source>
        <translation>Tope de ganancia</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>Winning symbols go, and the strip moves down to fill the gaps. The multipliers of the windows in turn, of which the last repeats: %1.</source>
        <translation>Los símbolos ganadores desaparecen y la tira baja para llenar los huecos. Los multiplicadores de las ventanas por orden, de los que el último se repite: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_parameters.cpp"/>
        <source>With a chance of %1, a reel stops between two symbols, and nothing on it counts.</source>
        <translation>Con una probabilidad de %1, un rodillo se para entre dos símbolos y nada en él cuenta.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>%1, by weight</source>
        <translation>%1, por peso</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>Each strip from top to bottom. A stop is drawn in proportion to its weight.</source>
        <translation>Cada tira de arriba abajo. Una parada sale en proporción a su peso.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>Each strip from top to bottom. Its stops are equally likely.</source>
        <translation>Cada tira de arriba abajo. Sus paradas son igual de probables.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>How many stops of each strip hold each symbol.</source>
        <translation>Cuántas paradas de cada tira tienen cada símbolo.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>Stop</source>
        <comment>a place on a strip</comment>
        <translation>Parada</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Symbol counts</source>
        <translation>Cantidades de símbolos</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>The row that each line takes on each reel; 0 is the top. A line button plays so many of them, from the first.</source>
        <translation>La fila que toma cada línea en cada rodillo; 0 es la de arriba. Un botón de líneas juega tantas de ellas, desde la primera.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>The total weight of each symbol's stops on each strip.</source>
        <translation>El peso total de las paradas de cada símbolo en cada tira.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Wild</source>
        <translation>Comodín</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_reels.cpp"/>
        <source>× %1, expands</source>
        <translation>× %1, se expande</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>%1, starts %2 × %3</source>
        <translation>%1, inicia %2 × %3</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>A symbol's part is from the paid spin; a feature's is its own pays, without what it starts.</source>
        <translation>La parte de un símbolo viene de la tirada pagada; la de una función son sus propios pagos, sin lo que inicia.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Bonus</source>
        <translation>Bono</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Bonus is all that features pay; the rest is won in the paid spin.</source>
        <translation>Bono es todo lo que pagan las funciones; el resto se gana en la tirada pagada.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Clusters</source>
        <translation>Clústeres</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Collect</source>
        <translation>Recoger</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Combinations</source>
        <translation>Combinaciones</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Hits counts such wins in %1 spins of this kind, of any variant.</source>
        <translation>Aciertos cuenta esas ganancias en %1 tiradas de este tipo, de cualquier variante.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Hits counts such wins, on all lines in play, in one cycle of %1 spins of this kind.</source>
        <translation>Aciertos cuenta esas ganancias, en todas las líneas en juego, en un ciclo de %1 tiradas de este tipo.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>If played so</source>
        <translation>Si se juega así</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>In a spin</source>
        <translation>En una tirada</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>In a spin is the odds of a spin that has at least one.</source>
        <translation>«En una tirada» es la frecuencia de una tirada con al menos una.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>In a spin is the odds of a spin that has at least one; unlike the rest, it may be simulated.</source>
        <translation>«En una tirada» es la frecuencia de una tirada con al menos una; a diferencia del resto, puede ser simulada.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Mean length</source>
        <translation>Duración media</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Mean win</source>
        <translation>Ganancia media</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Odds is the spins for each. RTP is a share of the round's price, and Share is of the whole return.</source>
        <translation>Frecuencia son las tiradas por cada una. El RTP es una parte del precio de la ronda, y Parte lo es de todo el retorno.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Pay is as the pay table has it. A win is Pay times what it is per, the spin's multiplier (×), the pay scale of %1, and any multipliers of wilds and other parts.</source>
        <translation>El pago es el de la tabla de pagos. Una ganancia es el pago por su unidad, el multiplicador de la tirada (×), la escala de pagos de %1 y los multiplicadores de comodines y otras partes.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Per</source>
        <translation>Por</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Play styles</source>
        <translation>Estilos de juego</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>RTP is a share of the stake, and Share is of the whole return.</source>
        <translation>El RTP es una proporción de la apuesta total, y Cuota lo es del retorno total.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Return by symbol and feature</source>
        <translation>Retorno por símbolo y función</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Share</source>
        <translation>Cuota</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Split of the return</source>
        <translation>Reparto del retorno</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Starts</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>Starts is the odds that a paid spin starts the feature. Once it has, Mean length is its spins or plays with retriggers, and Mean win is all that follows. Win per play is of one play alone.</source>
        <translation>Inicio es la frecuencia con que una tirada pagada inicia la función. Una vez iniciada, Duración media son sus tiradas o partidas con reactivaciones, y Ganancia media es todo lo que sigue. Ganancia por partida es la de una sola partida.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_return.cpp"/>
        <source>The other figures assume good play. Here one bonus is played in another way, and RTP is then the whole machine's.</source>
        <translation>Las demás cifras suponen un buen juego. Aquí un bono se juega de otra manera, y el RTP es entonces el de toda la máquina.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_sheet.cpp"/>
        <source>%1: a round costs %2, and every return is a share of that.</source>
        <translation>%1: una ronda cuesta %2, y cada retorno es una parte de eso.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_sheet.cpp"/>
        <source>PAR sheet at bet %1: a stake of %2. Amounts are in credits.</source>
        <translation>Hoja PAR con apuesta %1: una apuesta total de %2. Los importes están en créditos.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_sheet.cpp"/>
        <source>PAR sheet at lines %3, bet %1: a stake of %2. Amounts are in credits.</source>
        <translation>Hoja PAR con líneas %3, apuesta %1: una apuesta total de %2. Los importes están en créditos.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_sheet.cpp"/>
        <source>The name of a PAR sheet must end in .xlsx, .pdf or .html.</source>
        <translation>El nombre de una hoja PAR debe terminar en .xlsx, .pdf o .html.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>90% from</source>
        <translation>90 % desde</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>90% to</source>
        <translation>90 % hasta</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>95% from</source>
        <translation>95 % desde</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>95% to</source>
        <translation>95 % hasta</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>A round is one paid spin with every feature that follows from it. An exact figure is worked out from all outcomes, and a simulated one from a sample with a fixed seed.</source>
        <translation>Una ronda es una tirada pagada con todas las funciones que se derivan de ella. Una cifra exacta se calcula con todos los resultados, y una simulada con una muestra de semilla fija.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>As a fraction, %1.</source>
        <translation>Como fracción, %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Cut short</source>
        <translation>Interrumpidas</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Features can go on, and win, for any length of time.</source>
        <translation>Las funciones pueden continuar, y ganar, sin límite de tiempo.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>From %1 spins and plays, it is known to ± %2 points at 95%.</source>
        <translation>A partir de %1 tiradas y partidas, se conoce con ± %2 puntos al 95 %.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>How often a paid spin wins that much.</source>
        <translation>Con qué frecuencia gana tanto una tirada pagada.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>How often a round is ended by the limit on plays. The figures lack what it would have won.</source>
        <translation>Con qué frecuencia el límite de jugadas termina una ronda. En las cifras falta lo que habría ganado.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>How often a round wins that much.</source>
        <translation>Con qué frecuencia una ronda gana eso.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>How often a round wins the cap of %1.</source>
        <translation>Con qué frecuencia una ronda gana el tope de %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>It starts from exact figures.</source>
        <translation>Parte de cifras exactas.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>It starts from simulated figures.</source>
        <translation>Parte de cifras simuladas.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Lines %1, bet %2</source>
        <translation>Líneas %1, apuesta %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Main figures</source>
        <translation>Cifras principales</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Maths checksum</source>
        <translation>Suma de control de las matemáticas</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Odds of a hit</source>
        <translation>Tiradas por acierto</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Odds of that win</source>
        <translation>Frecuencia de esa ganancia</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Odds of the top win</source>
        <translation>Frecuencia de la ganancia máxima</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Of a whole round's win, in stakes.</source>
        <translation>De la ganancia de una ronda completa, en apuestas totales.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Of a whole round's win, over its price.</source>
        <translation>De la ganancia de una ronda entera, dividida por su precio.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>RTP bands</source>
        <translation>Bandas de RTP</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>RTP of each button</source>
        <translation>RTP de cada botón</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>RTP without features</source>
        <translation>RTP sin funciones</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Reaches the cap</source>
        <translation>Alcanza el tope</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Standard deviation</source>
        <translation>Desviación típica</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The chance that a paid spin pays something or starts a feature.</source>
        <translation>La probabilidad de que una tirada pagada pague algo o inicie una función.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The equally likely outcomes of a paid spin: the product of each reel's total weight, times %1 for each reel's half stops.</source>
        <translation>Los resultados igual de probables de una tirada pagada: el producto del peso total de cada rodillo, por %1 para las medias paradas de cada uno.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The equally likely outcomes of a paid spin: the product of the reels' total weights.</source>
        <translation>Los resultados igual de probables de una tirada pagada: el producto de los pesos totales de los rodillos.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The equally likely outcomes of a paid spin: the product of the total weights that its cells draw from.</source>
        <translation>Los resultados igual de probables de una tirada pagada: el producto de los pesos totales de los que se sortean sus casillas.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The mean win of a round, features included, divided by its price.</source>
        <translation>La ganancia media de una ronda, con sus funciones, dividida por su precio.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The mean win of a round, features included, divided by the stake.</source>
        <translation>La ganancia media de una ronda, funciones incluidas, dividida entre la apuesta total.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The most that a whole round can win, with its features and without pots.</source>
        <translation>Lo máximo que puede ganar una ronda entera, con sus funciones y sin botes.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The most that a whole round was found to win. More may be possible.</source>
        <translation>La mayor ganancia hallada de una ronda entera. Puede que sea posible más.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The most that one paid spin can win, with its cascades but without features.</source>
        <translation>Lo máximo que puede ganar una tirada pagada, con sus cascadas pero sin funciones.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The most that one paid spin won in the sample, without features. More may be possible.</source>
        <translation>Lo máximo que ganó una tirada pagada en la muestra, sin funciones. Quizá sea posible más.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The part of the RTP that the jackpots' pots pay out.</source>
        <translation>La parte del RTP que pagan los botes de los jackpots.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The return at every line count and bet on offer.</source>
        <translation>El retorno con cada número de líneas y apuesta disponibles.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The same for the paid spin alone, with its cascades.</source>
        <translation>Lo mismo para la tirada pagada sola, con sus cascadas.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The same, as odds.</source>
        <translation>Lo mismo, como proporción.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The standard deviation times z = %1.</source>
        <translation>La desviación típica por z = %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The start of the SHA-256 of the maths, which is given whole at the foot. The name, cabinet, themes and file layout do not change it.</source>
        <translation>El principio del SHA-256 de las matemáticas, que figura entero al pie. El nombre, el mueble, los temas y la disposición del archivo no lo cambian.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>The studio's label for this state of the maths.</source>
        <translation>La etiqueta del estudio para este estado de las matemáticas.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Through the pots</source>
        <translation>A través de los botes</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Top win without features</source>
        <translation>Ganancia máxima sin funciones</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>Unbounded</source>
        <translation>Ilimitada</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Volatility index at %1%</source>
        <translation>Índice de volatilidad al %1 %</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_summary.cpp"/>
        <source>Where the return of so many rounds falls 90 or 95 times in 100: the RTP ± the volatility index ÷ √rounds, and never below 0. This is the normal approximation, which is rough for few rounds.</source>
        <translation>Dónde cae el retorno de tantas rondas 90 o 95 de cada 100 veces: el RTP ± el índice de volatilidad ÷ √rondas, y nunca por debajo de 0. Es la aproximación normal, poco precisa con pocas rondas.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <source>Exact</source>
        <translation>Exacto</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <source>Simulated</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <source>These figures are exact.</source>
        <translation>Estas cifras son exactas.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <source>These figures are simulated.</source>
        <translation>Estas cifras son simuladas.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/par_tables.cpp"/>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>rarer than %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 fills a number of reels that is drawn from %2.</source>
        <translation>%1 llena un número de rodillos que se sortea entre %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 is thrown on a number of cells that is drawn from %2.</source>
        <translation>%1 se lanza sobre un número de casillas que se sortea entre %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 spreads over its reel.</source>
        <translation>%1 se extiende por su rodillo.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 spreads over its row.</source>
        <translation>%1 se extiende por su fila.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 spreads to the cells that lie so far to the right and down: %2.</source>
        <translation>%1 se extiende a las casillas que están a esta distancia a la derecha y abajo: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 stays for the next spin, and moves to the left by %2.</source>
        <translation>%1 se queda para la siguiente tirada y se mueve %2 a la izquierda.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 stays for the next spin, and moves to the right by %2.</source>
        <translation>%1 se queda para la siguiente tirada y se mueve %2 a la derecha.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 stays for the next spin.</source>
        <translation>%1 se queda para la siguiente tirada.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 turns into a symbol that is drawn for each cell from %2.</source>
        <translation>%1 se convierte en un símbolo que se sortea para cada casilla entre %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 turns into a symbol that is drawn for each reel from %2.</source>
        <translation>%1 se convierte en un símbolo que se sortea para cada rodillo entre %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>%1 turns into a symbol that is drawn once a spin from %2.</source>
        <translation>%1 se convierte en un símbolo que se sortea una vez por tirada entre %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A cluster that touches by the sides.</source>
        <translation>Un clúster que se toca por los lados.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A line of wilds alone does not win as another symbol.</source>
        <translation>Una línea de solo comodines no gana como otro símbolo.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A line pays only its best pay, before the multipliers of wilds.</source>
        <translation>Una línea paga solo su mejor pago, antes de los multiplicadores de los comodines.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A line pays only its best win, after the multipliers of wilds.</source>
        <translation>Una línea paga solo su mejor ganancia, tras los multiplicadores de los comodines.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A line pays only the last pattern that fits.</source>
        <translation>Una línea paga solo el último patrón que encaja.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A pattern on a line, which pays %1 times %2.</source>
        <translation>Un patrón en una línea, que paga %1 veces %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A run on a line, from the left.</source>
        <translation>Una serie en una línea, desde la izquierda.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A run on a line, from the right.</source>
        <translation>Una serie en una línea, desde la derecha.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A run on a line, on any reels.</source>
        <translation>Una serie en una línea, en cualesquiera rodillos.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A run on a line, side by side from any reel.</source>
        <translation>Una serie en una línea, contigua desde cualquier rodillo.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A scatter, anywhere in the window.</source>
        <translation>Un scatter, en cualquier lugar de la ventana.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>A wild, with a multiplier of %1.</source>
        <translation>Un comodín, con un multiplicador de %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Boosts</source>
        <translation>Potenciadores</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Boosts and the meter do not multiply it.</source>
        <translation>Los potenciadores y el contador no lo multiplican.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Cascades</source>
        <translation>Cascadas</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Credit</source>
        <translation>Crédito</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Each %1 collects the values of %2, times %3.</source>
        <translation>Cada %1 recoge los valores de %2, por %3.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Each reel draws its number of rows. %1.</source>
        <translation>Cada rodillo sortea su número de filas. %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Each step adds %1 to the multiplier.</source>
        <translation>Cada paso suma %1 al multiplicador.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Each way from the left pays.</source>
        <translation>Paga cada forma desde la izquierda.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Every wild on the line counts.</source>
        <translation>Cuentan todos los comodines de la línea.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Free spin “%1”</source>
        <translation>Tirada gratis «%1»</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Half stops</source>
        <translation>Medias paradas</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Independent cells</source>
        <translation>Casillas independientes</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It counts %1.</source>
        <translation>Cuenta %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It counts spins.</source>
        <translation>Cuenta tiradas.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It counts the reels that show one.</source>
        <translation>Cuenta los rodillos que muestran uno.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It counts the reels that they fill.</source>
        <translation>Cuenta los rodillos que llenan.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It counts the windows that win.</source>
        <translation>Cuenta las ventanas que ganan.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It does not stand for %1.</source>
        <translation>No sustituye a %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It expands over its reel.</source>
        <translation>Se expande por su rodillo.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It is judged on every window of a cascade, and its symbols go.</source>
        <translation>Se evalúa en cada ventana de una cascada, y sus símbolos desaparecen.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It is read from the last window, for all the spin's wins.</source>
        <translation>Se lee en la última ventana, para todas las ganancias de la tirada.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It needs a bet of at least %1.</source>
        <translation>Necesita una apuesta de al menos %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>It never covers %1.</source>
        <translation>Nunca cubre %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>It starts %1 × %2.</source>
        <translation>Inicia %1 × %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Its levels start %1: %2.</source>
        <translation>Sus niveles inician %1: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Its value is %1.</source>
        <translation>Su valor es %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Lines and ways also pay from the right.</source>
        <translation>Las líneas y las formas también pagan desde la derecha.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>Matching</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Multiplier</source>
        <translation>Multiplicador</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Multipliers: %1.</source>
        <translation>Multiplicadores: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Only the largest multiplier of a wild counts.</source>
        <translation>Solo cuenta el mayor multiplicador de un comodín.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Only wilds that stand for another symbol count.</source>
        <translation>Solo cuentan los comodines que sustituyen a otro símbolo.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Paid spin</source>
        <translation>Tirada pagada</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Pays, times %1: %2.</source>
        <translation>Pagos, por %1: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Plays of %1 that it starts: %2.</source>
        <translation>Jugadas de %1 que inicia: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/figures/faults_panel.cpp"/>
        <source>Reel %1: %2</source>
        <translation>Rodillo %1: %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Reels: %1.</source>
        <translation>Rodillos: %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Round meter</source>
        <translation>Contador de la ronda</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Sticky symbols</source>
        <translation>Símbolos fijos</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Stuck symbols do not count.</source>
        <translation>Los símbolos fijos no cuentan.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>The count of %1 gives a multiplier: %2.</source>
        <translation>La cantidad de %1 da un multiplicador: %2.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>The multipliers of wilds add up.</source>
        <translation>Los multiplicadores de los comodines se suman.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>The multipliers of wilds multiply together.</source>
        <translation>Los multiplicadores de los comodines se multiplican entre sí.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>The round draws a special symbol from %1. It pays its run on every line, on any reels.</source>
        <translation>La ronda sortea un símbolo especial entre %1. Paga su serie en todas las líneas, en rodillos cualesquiera.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>The values of %1 add up to a multiplier.</source>
        <translation>Los valores de %1 se suman en un multiplicador.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>The values of %1 multiply together.</source>
        <translation>Los valores de %1 se multiplican entre sí.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>They must be in a row from the left.</source>
        <translation>Deben ir seguidos desde la izquierda.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>They must be side by side.</source>
        <translation>Deben estar juntos.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <source>Variant “%1”</source>
        <translation>Variante «%1»</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>one credit (a flat amount)</source>
        <translation>un crédito (importe fijo)</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>the bet</source>
        <translation>la apuesta</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/part_words.cpp"/>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>the whole stake</source>
        <translation>la apuesta total</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/pdf_writer.cpp"/>
        <source>%1 (continued)</source>
        <translation>%1 (continuación)</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/pdf_writer.cpp"/>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/report.cpp"/>
        <location filename="../editor/reels/counts_view.cpp"/>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/xlsx_writer.cpp"/>
        <source>Yellow cells are inputs, such as the pays in Combinations. Green figures are formulas that follow them; the other figures stay as they were written.</source>
        <translation>Las celdas amarillas son entradas, como los pagos de Combinaciones. Las cifras verdes son fórmulas que las siguen; las demás quedan como se escribieron.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/xlsx_writer.cpp"/>
        <source>a temporary folder could not be made: %1</source>
        <translation>no se pudo crear una carpeta temporal: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/xlsx_writer.cpp"/>
        <source>the workbook could not be made, as its temporary files in %1 were cut short; is the disk full?</source>
        <translation>no se pudo crear el libro, porque sus archivos temporales en %1 quedaron truncados; ¿está lleno el disco?</translation>
    </message>
    <message>
        <location filename="../editor/exchange/report/xlsx_writer.cpp"/>
        <source>the workbook could not be written: %1</source>
        <translation>no se pudo escribir el libro: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>%1: this already exists; nothing was written</source>
        <translation>%1: ya existe; no se escribió nada</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>Arcade</source>
        <translation>Salón</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>It needs a Linux desktop as new as Debian 12, with X11 or XWayland. Nothing has to be installed.</source>
        <translation>Necesita un escritorio Linux tan reciente como Debian 12, con X11 o XWayland. No hay que instalar nada.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>Its books are kept in %1.</source>
        <translation>Sus cuentas se guardan en %1.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>Made with Reelwright. The licences of the program and its libraries are in the folder "%1".</source>
        <translation>Hecho con Reelwright. Las licencias del programa y de sus bibliotecas están en la carpeta «%1».</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>Run it once with --add-to-menu to put it in the desktop's menu, and again if you move the folder.</source>
        <translation>Ejecútalo una vez con --add-to-menu para añadirlo al menú del escritorio, y de nuevo si mueves la carpeta.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>This copy of Reelwright cannot make stand-alone games, as %1 is missing or incomplete. Use the .deb or the .tar.gz, or build it on Debian or Ubuntu.</source>
        <translation>Esta copia de Reelwright no puede crear juegos independientes, porque %1 falta o está incompleto. Usa el .deb o el .tar.gz, o compílalo en Debian o Ubuntu.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/game_export.cpp"/>
        <source>To play, open "%1" in this folder. The space bar spins. All money is fictional.</source>
        <translation>Para jugar, abre «%1» en esta carpeta. La barra espaciadora hace una tirada. Todo el dinero es ficticio.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/standalone/tar_writer.cpp"/>
        <source>the archive cannot be made: %1</source>
        <translation>no se puede crear el archivo comprimido: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/ffmpeg.cpp"/>
        <source>A video needs the program ffmpeg, which was not found. Install the package ffmpeg; on Debian and Ubuntu: sudo apt install ffmpeg</source>
        <translation>Un vídeo necesita el programa ffmpeg, que no se encontró. Instala el paquete ffmpeg; en Debian y Ubuntu: sudo apt install ffmpeg</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/ffmpeg.cpp"/>
        <source>ffmpeg could not encode the video: %1</source>
        <translation>ffmpeg no pudo codificar el vídeo: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <source>%1: the machine uses this picture; nothing was written</source>
        <translation>%1: esta imagen pertenece a la propia máquina; no se escribió nada</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <source>%1: this already exists and is not a GIF; nothing was written</source>
        <translation>%1: ya existe y no es un GIF; no se escribió nada</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <source>%1: this already exists and is not a PNG picture; nothing was written</source>
        <translation>%1: ya existe y no es una imagen PNG; no se escribió nada</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <source>%1: this already exists and is not a WebM video; nothing was written</source>
        <translation>%1: ya existe y no es un vídeo WebM; no se escribió nada</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <source>%1: this already exists and is not a web page; nothing was written</source>
        <translation>%1: ya existe y no es una página web; no se escribió nada</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/media_target.cpp"/>
        <source>%1: this already exists and is not an MP4 video; nothing was written</source>
        <translation>%1: ya existe y no es un vídeo MP4; no se escribió nada</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel.cpp"/>
        <source>A large win</source>
        <translation>Una ganancia grande</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel.cpp"/>
        <source>A small win</source>
        <translation>Una ganancia pequeña</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel.cpp"/>
        <source>A whole round</source>
        <translation>Una ronda completa</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <location filename="../qml/help/help_book.cpp"/>
        <source>Free-spin pays at a total bet of %1</source>
        <translation>Pagos de tiradas gratis con apuesta total de %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <location filename="../qml/help/help_book.cpp"/>
        <source>Pay table at a total bet of %1</source>
        <translation>Tabla de pagos con apuesta total de %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <location filename="../qml/help/help_book.cpp"/>
        <source>Pays of “%1” at a total bet of %2</source>
        <translation>Pagos de «%1» con una apuesta total de %2</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <location filename="../qml/help/help_book.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <source>The summary below gives the RTP.</source>
        <translation>El resumen de más abajo indica el RTP.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/showreel_page.cpp"/>
        <source>These rounds were chosen, and do not show how often the game wins. The figures below do. The money is fictional.</source>
        <translation>Estas rondas se eligieron y no muestran con qué frecuencia se gana. Las cifras de abajo sí. El dinero es ficticio.</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/video.cpp"/>
        <source>The rounds in this video were chosen, and do not show how often the game wins. The money is fictional. Made with Reelwright. Rounds: %1</source>
        <translation>Las rondas de este vídeo se eligieron y no muestran con qué frecuencia se gana. El dinero es ficticio. Hecho con Reelwright. Rondas: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/video.cpp"/>
        <source>ffmpeg wrote no video</source>
        <translation>ffmpeg no escribió ningún vídeo</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/video.cpp"/>
        <location filename="../editor/share/video_run.cpp"/>
        <source>no temporary folder could be made: %1</source>
        <translation>no se pudo crear una carpeta temporal: %1</translation>
    </message>
    <message>
        <location filename="../editor/exchange/video/video.cpp"/>
        <source>the video would be over the limit of %1 minutes; choose fewer or shorter rounds</source>
        <translation>el vídeo superaría el límite de %1 minutos; elige menos rondas o rondas más cortas</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <location filename="../editor/share/books_dialog.cpp"/>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <location filename="../editor/share/books_dialog.cpp"/>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <location filename="../editor/share/books_dialog.cpp"/>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>Choose a folder</source>
        <translation>Elige una carpeta</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Drawing the textures</source>
        <translation>Dibujando las texturas</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Export a Luanti game</source>
        <translation>Exportar un juego de Luanti</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Export a Minislots mod</source>
        <translation>Exportar un mod de Minislots</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Export it with these &amp;differences</source>
        <translation>Exportarla con estas di&amp;ferencias</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Export to Luanti</source>
        <translation>Exportar a Luanti</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <location filename="../editor/share/books_dialog.cpp"/>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Exported to %1.</source>
        <translation>Exportado a %1.</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Game &amp;folder</source>
        <translation>Carpeta del &amp;juego</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <location filename="../editor/share/books_dialog.cpp"/>
        <location filename="../editor/share/game_dialog.cpp"/>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Mend the errors listed under Faults first.</source>
        <translation>Corrige primero los errores que aparecen en Problemas.</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Minislots e&amp;ngine</source>
        <translation>&amp;Motor de Minislots</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Mod &amp;folder</source>
        <translation>Carpeta del mo&amp;d</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Put it in Luanti's games folder, and start a new world with it.</source>
        <translation>Ponlo en la carpeta games de Luanti y crea un mundo nuevo con él.</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Put it in Luanti's mods folder, beside the Minislots engine.</source>
        <translation>Ponlo en la carpeta mods de Luanti, junto al motor de Minislots.</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>The Minislots engine pays this machine exactly as designed.</source>
        <translation>El motor de Minislots paga esta máquina exactamente como se diseñó.</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>The Minislots engine would not play this machine as designed.</source>
        <translation>El motor de Minislots no jugaría esta máquina tal como está diseñada.</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Working out what the engine would pay</source>
        <translation>Calculando lo que pagaría el motor</translation>
    </message>
    <message>
        <location filename="../editor/exports/luanti_dialog.cpp"/>
        <source>Your copy of the mod minislots_engine, or its modpack. It is copied into the game.</source>
        <translation>Tu copia del mod minislots_engine, o su modpack. Se copia dentro del juego.</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>%1: %2 credits (%3), for an RTP of %4.</source>
        <translation>%1: %2 créditos (%3), para un RTP de %4.</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>Add free spins or a bonus round. Each comes with a scatter rule that starts it.</source>
        <translation>Añade tiradas gratis o una ronda de bono. Cada una viene con una regla de scatter que la inicia.</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Edit its strips, pays and symbols</source>
        <translation>Editar sus tiras, pagos y símbolos</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>Its own pays return %1.</source>
        <translation>Sus propios pagos devuelven %1.</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>Most plays in a round</source>
        <translation>Máximo de jugadas por ronda</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>No rule starts this feature.</source>
        <translation>Ninguna regla inicia esta función.</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>Prizes multiply</source>
        <translation>Los premios multiplican</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>Show the rule that starts it</source>
        <translation>Mostrar la regla que la inicia</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>Starts %1 paid spins, is played %2 times on average, and then wins %3 credits (%4).</source>
        <translation>Se inicia en %1 tiradas pagadas, se juega %2 veces de media y gana entonces %3 créditos (%4).</translation>
    </message>
    <message>
        <location filename="../editor/features/feature_form.cpp"/>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <location filename="../editor/features/features_panel.cpp"/>
        <source>Add a feature</source>
        <translation>Añadir una función</translation>
    </message>
    <message>
        <location filename="../editor/features/features_panel.cpp"/>
        <source>Add feature</source>
        <translation>Añadir función</translation>
    </message>
    <message>
        <location filename="../editor/features/features_panel.cpp"/>
        <source>Delete a feature</source>
        <translation>Eliminar una función</translation>
    </message>
    <message>
        <location filename="../editor/features/features_panel.cpp"/>
        <source>Delete the feature</source>
        <translation>Eliminar la función</translation>
    </message>
    <message>
        <location filename="../editor/features/prize_table.h"/>
        <source>Change the prizes</source>
        <translation>Cambiar los premios</translation>
    </message>
    <message>
        <location filename="../editor/figures/faults_panel.cpp"/>
        <source>No errors and no warnings</source>
        <translation>Sin errores ni advertencias</translation>
    </message>
    <message>
        <location filename="../editor/figures/faults_panel.cpp"/>
        <source>Reel %1, stop %2: %3</source>
        <translation>Rodillo %1, parada %2: %3</translation>
    </message>
    <message>
        <location filename="../editor/figures/faults_panel.cpp"/>
        <source>Rule %1: %2</source>
        <translation>Regla %1: %2</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Base game</source>
        <translation>Juego base</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Combination</source>
        <translation>Combinación</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Hits is the spins for each such win, and Spins the odds of a spin that has at least one</source>
        <translation>«Aciertos» son las tiradas por cada ganancia así, y «Tiradas» la frecuencia de una tirada con al menos una</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>How often each feature starts, its mean length and its mean win</source>
        <translation>Con qué frecuencia se inicia cada función, su duración media y su ganancia media</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>In points, since the last save</source>
        <translation>En puntos, desde el último guardado</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Spins</source>
        <translation>Tiradas</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>Split</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>The RTP at each bet and line count; click one to see its figures</source>
        <translation>El RTP con cada apuesta y número de líneas; haz clic en uno para ver sus cifras</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>The RTP by rule and by feature</source>
        <translation>El RTP por regla y por función</translation>
    </message>
    <message>
        <location filename="../editor/figures/figure_tables.cpp"/>
        <source>The odds of winning at least so many stakes</source>
        <translation>La frecuencia de ganar al menos tantas apuestas totales</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>%1 points by the last edit</source>
        <translation>%1 puntos por el último cambio</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>%1 points since it was opened</source>
        <translation>%1 puntos desde que se abrió</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>%1 points since the last save</source>
        <translation>%1 puntos desde el último guardado</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>%1, the cap</source>
        <translation>%1, el tope</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>100× or more</source>
        <translation>100× o más</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>A round costs %1.</source>
        <translation>Una ronda cuesta %1.</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>An estimate so far, ± %1 at 95%, at %2; narrowing…</source>
        <translation>Provisional, ± %1 al 95 %, con %2; afinando…</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Exact, at %1. No other figures: %2</source>
        <translation>Exacto, con %1. No hay más cifras: %2</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Exact, at %1; the figures marked ≈ are first estimates</source>
        <translation>Exacto, con %1; las cifras marcadas con ≈ son primeras estimaciones</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Exact, at %1; the figures marked ≈ are simulated</source>
        <translation>Exacto, con %1; las cifras marcadas con ≈ son simuladas</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>How often a round wins the top win</source>
        <translation>Con qué frecuencia una ronda da la ganancia máxima</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>How often a whole round wins at least 100 stakes</source>
        <translation>Con qué frecuencia una ronda entera gana al menos 100 apuestas totales</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Its odds</source>
        <translation>Su frecuencia</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Of the RTP, %1 is paid through pots.</source>
        <translation>Del RTP, %1 se paga mediante botes.</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Rounds that the limit on plays cuts short: %1.</source>
        <translation>Rondas que interrumpe el límite de jugadas: %1.</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Simulated (≈) from %1 spins, ± %2 at 95%, at %3</source>
        <translation>Simulado (≈) a partir de %1 tiradas, ± %2 al 95 %, con %3</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Stopped at an estimate, ± %1 at 95%, at %2</source>
        <translation>Detenido en una estimación, ± %1 al 95 %, con %2</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>The chance that a paid spin pays something or starts a feature</source>
        <translation>La probabilidad de que una tirada pagada pague algo o inicie una función</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>The change since the last save</source>
        <translation>El cambio desde el último guardado</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>The most that a whole round can win, with its features and without pots</source>
        <translation>Lo máximo que puede ganar una ronda entera, con sus funciones y sin botes</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Warning: %1</source>
        <translation>Advertencia: %1</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>With its 95% interval, from playing both machines on the same random numbers</source>
        <translation>Con su intervalo del 95 %, tras jugar ambas máquinas con los mismos números aleatorios</translation>
    </message>
    <message>
        <location filename="../editor/figures/figures_panel.cpp"/>
        <source>Work the figures out again</source>
        <translation>Recalcular las cifras</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>%1 credits</source>
        <translation>%1 créditos</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>At least</source>
        <translation>Al menos</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>Every total of the paid spin</source>
        <translation>Cada total de la tirada pagada</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>The part of the RTP that comes from these wins</source>
        <translation>La parte del RTP que viene de estas ganancias</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>Type up to %1 numbers of stakes, each above 0 and at most %2.</source>
        <translation>Escribe hasta %1 números de apuestas totales, cada uno mayor que 0 y como mucho %2.</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>Win without features</source>
        <translation>Ganancia sin funciones</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>Your own thresholds, in stakes</source>
        <translation>Tus umbrales, en apuestas totales</translation>
    </message>
    <message>
        <location filename="../editor/figures/wins_page.cpp"/>
        <source>Your own thresholds, such as 75 250</source>
        <translation>Tus umbrales, como 75 250</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>As the engine does in Luanti</source>
        <translation>Como el motor en Luanti</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>As the engine's manual documents</source>
        <translation>Como describe el manual del motor</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Choose the mod's init.lua</source>
        <translation>Elige el init.lua del mod</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Everything was carried over.</source>
        <translation>Se trasladó todo.</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Import a Minislots mod</source>
        <translation>Importar un mod de Minislots</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Luanti mods (init.lua);;Lua scripts (*.lua)</source>
        <translation>Mods de Luanti (init.lua);;Scripts de Lua (*.lua)</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <location filename="../editor/share/game_dialog.cpp"/>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Machine</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Not carried over</source>
        <translation>No trasladado</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>Reading the mod</source>
        <translation>Leyendo el mod</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>The highest match pays, and each wild that helps multiplies it.</source>
        <translation>Paga la combinación más alta, y cada comodín que ayuda la multiplica.</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>The last match listed pays, and each wild on the line adds its multiplier.</source>
        <translation>Paga la última combinación de la lista, y cada comodín de la línea suma su multiplicador.</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>This cannot be imported</source>
        <translation>Esto no se puede importar</translation>
    </message>
    <message>
        <location filename="../editor/imports/minislots_dialog.cpp"/>
        <source>This mod's bonus needs a fork of the engine, which pays as the manual documents.</source>
        <translation>El bono de este mod necesita una bifurcación del motor, que paga como describe el manual.</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_commands.cpp"/>
        <source>Export tables as CSV</source>
        <translation>Exportar las tablas como CSV</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_commands.cpp"/>
        <source>Import a table</source>
        <translation>Importar una tabla</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_commands.cpp"/>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Reading the table</source>
        <translation>Leyendo la tabla</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_commands.cpp"/>
        <source>Replace what the folder has already: %1?</source>
        <translation>¿Reemplazar lo que la carpeta ya contiene: %1?</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_commands.cpp"/>
        <source>The clipboard holds no cells. Copy them in a spreadsheet first.</source>
        <translation>El portapapeles no contiene celdas. Cópialas antes en una hoja de cálculo.</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_commands.cpp"/>
        <source>Wrote %1 to %2.</source>
        <translation>Se ha escrito %1 en %2.</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Headings are bold, data is green, and grey or amber cells are passed over.</source>
        <translation>Los encabezados van en negrita, los datos en verde y las celdas grises o de color ámbar se omiten.</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>How to read it</source>
        <translation>Cómo leerla</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Import lines</source>
        <translation>Importar líneas</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Import pays</source>
        <translation>Importar pagos</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Import strips</source>
        <translation>Importar tiras</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Import symbol counts</source>
        <translation>Importar cantidades de símbolos</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Lines: %1</source>
        <translation>Líneas: %1</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Nothing can be imported yet</source>
        <translation>Aún no se puede importar nada</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Paste a table</source>
        <translation>Pegar una tabla</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Read only the selected cells</source>
        <translation>Leer solo las celdas seleccionadas</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>Stops: %1</source>
        <translation>Paradas: %1</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>The table</source>
        <translation>La tabla</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_dialog.cpp"/>
        <source>The whole table was understood.</source>
        <translation>Se ha entendido toda la tabla.</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>A table of codes and names</source>
        <translation>Una tabla de códigos y nombres</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Automatic: %1</source>
        <translation>Automático: %1</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Change the reels and rows to fit</source>
        <translation>Adaptar rodillos y filas</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Names for codes</source>
        <translation>Nombres de los códigos</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Not allowed</source>
        <translation>No se admiten</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Rows or columns, as 7,9:11,F</source>
        <translation>Filas o columnas, como 7,9:11,F</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Tables (%1)</source>
        <translation>Tablas (%1)</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>Take them from a table with the columns Code and Symbol</source>
        <translation>Tomarlos de una tabla con las columnas Code y Symbol</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>The table holds</source>
        <translation>La tabla contiene</translation>
    </message>
    <message>
        <location filename="../editor/imports/table_settings_form.cpp"/>
        <source>“%1” is not of the form %2</source>
        <translation>«%1» no tiene la forma %2</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Ante bet</source>
        <translation>Apuesta extra</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Bonus buy</source>
        <translation>Compra de bono</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>It does not go with this machine: %1</source>
        <translation>No encaja con esta máquina: %1</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>It needs a symbol that pays by itself.</source>
        <translation>Necesita un símbolo que pague por sí solo.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>It needs lines, and a run rule for one symbol.</source>
        <translation>Necesita líneas y una regla de serie para un símbolo.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>It needs more than one reel.</source>
        <translation>Necesita más de un rodillo.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>It needs more than one row.</source>
        <translation>Necesita más de una fila.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>The reels change their heights already.</source>
        <translation>Los rodillos ya cambian de altura.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/examples.cpp"/>
        <source>Wilds need a line, ways or cluster rule to help.</source>
        <translation>Los comodines necesitan una regla de línea, formas o clúster a la que ayudar.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>A book symbol</source>
        <translation>Un símbolo de libro</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>A collector</source>
        <translation>Un recolector</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>A growing multiplier</source>
        <translation>Un multiplicador creciente</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>A quarter more stake, for more scatters.</source>
        <translation>Un cuarto más de apuesta, por más scatters.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>A rare prize, with a pot that every round feeds.</source>
        <translation>Un premio raro, con un bote que alimenta cada ronda.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Add a mechanic</source>
        <translation>Añadir una mecánica</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <location filename="../editor/timeline/clip_desk.cpp"/>
        <source>Add “%1”</source>
        <translation>Añadir «%1»</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Added “%1” to: %2. The RTP has changed; “Balance to a target” brings it back.</source>
        <translation>Se añadió «%1» a: %2. El RTP ha cambiado; «Equilibrar según un objetivo» lo recupera.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Changing heights</source>
        <translation>Alturas variables</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Each card adds a working example to your machine, with the symbols and stops that it needs, in one undo step. “Show me” adds it and plays it.</source>
        <translation>Cada tarjeta añade a tu máquina un ejemplo que funciona, con los símbolos y las paradas que necesita, en un solo paso de deshacer. «Muéstrame» lo añade y lo juega.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Free spins in which a drawn symbol pays on every line.</source>
        <translation>Tiradas gratis en las que un símbolo sorteado paga en todas las líneas.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Free spins in which every wild stays where it lands.</source>
        <translation>Tiradas gratis en las que cada comodín se queda donde cae.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Free spins in which wilds step one reel to the left.</source>
        <translation>Tiradas gratis en las que los comodines dan un paso a la izquierda.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>It pays the values of all the coins in view.</source>
        <translation>Paga los valores de todas las monedas a la vista.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>It rises with each cascade or free spin.</source>
        <translation>Sube con cada cascada o tirada gratis.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Multiplier bombs</source>
        <translation>Bombas multiplicadoras</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Mystery symbols</source>
        <translation>Símbolos misteriosos</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Now and then, wilds fly onto the reels.</source>
        <translation>De vez en cuando vuelan comodines a los rodillos.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Sticky wilds</source>
        <translation>Comodines fijos</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>The player pays to start the free spins at once.</source>
        <translation>El jugador paga por empezar ya las tiradas gratis.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>The reels draw their rows, and the ways change.</source>
        <translation>Los rodillos sortean sus filas, y las formas cambian.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Their values add up and multiply the win.</source>
        <translation>Sus valores se suman y multiplican la ganancia.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>They all open as the same symbol.</source>
        <translation>Todos se abren como el mismo símbolo.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Thrown wilds</source>
        <translation>Comodines lanzados</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/gallery_dialog.cpp"/>
        <source>Walking wilds</source>
        <translation>Comodines andantes</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Add a mechanic…</source>
        <translation>Añadir una mecánica…</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Add a part</source>
        <translation>Añadir una pieza</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <source>Another way to pay for a round: it buys a feature, or plays a paid spin of its own.</source>
        <translation>Otra manera de pagar una ronda: compra una función o juega una tirada pagada propia.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <source>Before each spin, every reel draws its number of rows by weight.</source>
        <translation>Antes de cada tirada, cada rodillo sortea por peso su número de filas.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <source>Before each spin, one of its variants is drawn by weight.</source>
        <translation>Antes de cada tirada se sortea por peso una de sus variantes.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Delete the part</source>
        <translation>Eliminar la pieza</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <source>inherited</source>
        <translation>heredado</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <source>its own</source>
        <translation>propio</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/mechanics_panel.cpp"/>
        <source>whole machine</source>
        <translation>toda la máquina</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Each step adds</source>
        <translation>Cada paso suma</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>How many</source>
        <translation>Cuántos</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>How often</source>
        <translation>Cuántas veces</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Is drawn</source>
        <translation>Se sortea</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Is read from</source>
        <translation>Se lee en</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>It fills whole reels</source>
        <translation>Llena rodillos enteros</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Multiplies by</source>
        <translation>Multiplica por</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Never covers</source>
        <translation>Nunca cubre</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>No exceptions</source>
        <translation>Sin excepciones</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Price, in stakes</source>
        <translation>Precio, en apuestas totales</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Reels to the right, each spin</source>
        <translation>Rodillos a la derecha, por tirada</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Rises with</source>
        <translation>Sube con</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Spreads over</source>
        <translation>Se extiende por</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>The most, in stakes</source>
        <translation>Máximo, en apuestas totales</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>Turns into</source>
        <translation>Se convierte en</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>a paid spin</source>
        <translation>una tirada pagada</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>a table of counts</source>
        <translation>una tabla de cantidades</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>each spin</source>
        <translation>cada tirada</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>each window that wins</source>
        <translation>cada ventana que gana</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>each window, for its wins</source>
        <translation>cada ventana, para sus ganancias</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>for each cell</source>
        <translation>para cada casilla</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>for each reel</source>
        <translation>para cada rodillo</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>its reel</source>
        <translation>su rodillo</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>its row</source>
        <translation>su fila</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>once a spin</source>
        <translation>una vez por tirada</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>the cells that you click</source>
        <translation>las casillas que pulses</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>the last window, for all wins</source>
        <translation>la última ventana, para todas las ganancias</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>the product of their values</source>
        <translation>el producto de sus valores</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>the sum of their values</source>
        <translation>la suma de sus valores</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>the symbols that land</source>
        <translation>los símbolos que caen</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_form.cpp"/>
        <source>“Add a mechanic” offers working examples, such as sticky wilds or a bonus buy. Their parts are listed here.</source>
        <translation>«Añadir una mecánica» ofrece ejemplos que funcionan, como comodines fijos o una compra de bono. Sus piezas aparecen aquí.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_share.cpp"/>
        <source>It adds %1 to the RTP, which would be %2 without it.</source>
        <translation>Añade %1 al RTP, que sin ella sería de %2.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_share.cpp"/>
        <source>It adds about %1 (± %2) to the RTP, which would be about %3 without it.</source>
        <translation>Añade cerca de %1 (± %2) al RTP, que sin ella sería de cerca de %3.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_share.cpp"/>
        <source>Its share of the RTP is not known: the machine has no figures without it.</source>
        <translation>No se conoce su parte del RTP: sin esta pieza la máquina no tiene cifras.</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/part_share.cpp"/>
        <source>Working out its share of the RTP…</source>
        <translation>Calculando su parte del RTP…</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Boost</source>
        <translation>Potenciador</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Replace a symbol</source>
        <translation>Sustituir un símbolo</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Spread a symbol</source>
        <translation>Extender un símbolo</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/parts.cpp"/>
        <source>Throw in a symbol</source>
        <translation>Lanzar un símbolo</translation>
    </message>
    <message>
        <location filename="../editor/mechanics/parts.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>A line pays</source>
        <translation>Una línea paga</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>A line win needs one natural symbol</source>
        <translation>Ganar en línea exige un símbolo natural</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>A spin costs the bet times</source>
        <translation>Una tirada cuesta la apuesta por</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>Line counts</source>
        <translation>Números de líneas</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>Lines and ways also pay from the right</source>
        <translation>Líneas y formas pagan también desde la derecha</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>Wild multipliers</source>
        <translation>Multiplicadores de comodín</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>Wilds that count</source>
        <translation>Comodines que cuentan</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>add up</source>
        <translation>se suman</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>all on the line</source>
        <translation>todos los de la línea</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>all the lines</source>
        <translation>todas las líneas</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>its best pay, before wilds</source>
        <translation>su mejor pago, sin comodines</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>its best win, wilds included</source>
        <translation>su mejor ganancia, con comodines</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>multiply together</source>
        <translation>se multiplican</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>only the highest counts</source>
        <translation>solo cuenta el mayor</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>such as 1, 2, 5</source>
        <translation>como 1; 2; 5</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>the last rule that fits</source>
        <translation>la última regla que encaje</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>the lines in play</source>
        <translation>las líneas en juego</translation>
    </message>
    <message>
        <location filename="../editor/money/bets_panel.cpp"/>
        <source>those that help the win</source>
        <translation>los que ayudan a ganar</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>A bet button also starts the spin</source>
        <translation>Un botón de apuesta también inicia la tirada</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Cash past it is refused. A win that passes it is paid in full, and forces a cash-out</source>
        <translation>Se rechaza el efectivo que lo supere. Una ganancia que lo supere se paga entera y fuerza un cobro</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Casino</source>
        <translation>Casino</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <location filename="../qml/lobby/LobbyPurse.qml"/>
        <source>Currency</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Export</source>
        <translation>Exportación</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Largest note or coin</source>
        <translation>Billete o moneda mayor</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Least note or coin</source>
        <translation>Billete o moneda menor</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Machines with the same currency share one purse</source>
        <translation>Las máquinas con la misma moneda comparten monedero</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Maximum balance</source>
        <translation>Saldo máximo</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Minislots, in Luanti</source>
        <translation>Minislots, en Luanti</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Printed on vouchers, unless the player types another on the admin screen</source>
        <translation>Se imprime en los vales, salvo que el jugador escriba otro en la pantalla de administración</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Short label</source>
        <translation>Abreviatura</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>Shown beside amounts</source>
        <translation>Se muestra junto a los importes</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>The dearest spin costs %1, which is more than can be fed in.</source>
        <translation>La tirada más cara cuesta %1, más de lo que se puede ingresar.</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>The dearest spin costs %1.</source>
        <translation>La tirada más cara cuesta %1.</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>The slot takes %1.</source>
        <translation>La ranura acepta %1.</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>The slot takes nothing.</source>
        <translation>La ranura no acepta nada.</translation>
    </message>
    <message>
        <location filename="../editor/money/cabinet_panel.cpp"/>
        <source>With a target, Faults lists whatever that engine cannot express or would pay differently, as you work.</source>
        <translation>Con un destino, Problemas va listando todo lo que ese motor no puede expresar o pagaría de otra manera.</translation>
    </message>
    <message>
        <location filename="../editor/pays/copies_bar.cpp"/>
        <source>%1 does not have this rule.</source>
        <translation>%1 no tiene esta regla.</translation>
    </message>
    <message>
        <location filename="../editor/pays/copies_bar.cpp"/>
        <source>%1 has a pay table of its own. Rules that differ: %2; only there: %3.</source>
        <translation>%1 tiene su propia tabla de pagos. Reglas distintas: %2; solo allí: %3.</translation>
    </message>
    <message>
        <location filename="../editor/pays/copies_bar.cpp"/>
        <source>%1 has this rule otherwise.</source>
        <translation>%1 tiene esta regla de otra manera.</translation>
    </message>
    <message>
        <location filename="../editor/pays/copies_bar.cpp"/>
        <source>%1 pays %2.</source>
        <translation>%1 paga %2.</translation>
    </message>
    <message>
        <location filename="../editor/pays/copies_bar.cpp"/>
        <source>Change both from now on</source>
        <translation>Cambiar ambas desde ahora</translation>
    </message>
    <message>
        <location filename="../editor/pays/copies_bar.cpp"/>
        <source>Copy this rule across</source>
        <translation>Copiar allí esta regla</translation>
    </message>
    <message>
        <location filename="../editor/pays/copies_bar.cpp"/>
        <source>This is a copy of the paid spin's pay table. Rules that differ: %1; only there: %2.</source>
        <translation>Es una copia de la tabla de pagos de la tirada pagada. Reglas distintas: %1; solo allí: %2.</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Add a rule</source>
        <translation>Añadir una regla</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Add rule</source>
        <translation>Añadir regla</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Change a pay</source>
        <translation>Cambiar un pago</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Cluster: a group that touches</source>
        <translation>Clúster: un grupo que se toca</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Collect: one symbol pays the values of others</source>
        <translation>Recoger: un símbolo paga los valores de otros</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Delete a rule</source>
        <translation>Eliminar una regla</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Delete the rule</source>
        <translation>Eliminar la regla</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Duplicate a rule</source>
        <translation>Duplicar una regla</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Duplicate the rule</source>
        <translation>Duplicar la regla</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Move a rule</source>
        <translation>Mover una regla</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Move the rule down</source>
        <translation>Bajar la regla</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Move the rule up</source>
        <translation>Subir la regla</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Odds: %1%2. RTP: %1%3, which is %4 of the whole return.</source>
        <translation>Frecuencia: %1%2. RTP: %1%3, que es el %4 del retorno total.</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Pattern: a symbol for each reel of a line</source>
        <translation>Patrón: un símbolo por cada rodillo de una línea</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Run: one symbol in a row on a line</source>
        <translation>Serie: un símbolo repetido en una línea</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Scatter: anywhere in the window</source>
        <translation>Scatter: en cualquier lugar de la ventana</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Special symbol: drawn for the round, and pays on every line</source>
        <translation>Símbolo especial: se sortea para la ronda y paga en todas las líneas</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>The machine's own maths pay %1.</source>
        <translation>La versión base paga %1.</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>Ways: on neighbouring reels, in any row</source>
        <translation>Formas: en rodillos contiguos, en cualquier fila</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>mixed</source>
        <translation>mezcla</translation>
    </message>
    <message>
        <location filename="../editor/pays/pays_panel.cpp"/>
        <source>no symbol</source>
        <translation>sin símbolo</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Add a rule, or select one to see all its settings.</source>
        <translation>Añade una regla o selecciona una para ver todos sus ajustes.</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Any symbol</source>
        <translation>Cualquier símbolo</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Are collected by</source>
        <translation>Los recoge</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Boosts and the meter multiply its wins</source>
        <translation>Los potenciadores y el contador multiplican sus ganancias</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Counts after every cascade, and bursts</source>
        <translation>Cuenta tras cada cascada, y estalla</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>On each reel</source>
        <translation>En cada rodillo</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Only from a bet of</source>
        <translation>Solo desde la apuesta</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>Pays multiply</source>
        <translation>Los pagos multiplican</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>The round draws one of these. It then pays its run rule on every line, on any reels.</source>
        <translation>La ronda sortea uno de estos. Luego paga su regla de serie en todas las líneas, en rodillos cualesquiera.</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>The values of</source>
        <translation>Los valores de</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>from the left</source>
        <translation>desde la izquierda</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <source>from the right</source>
        <translation>desde la derecha</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>on any reels</source>
        <translation>en cualquier rodillo</translation>
    </message>
    <message>
        <location filename="../editor/pays/rule_form.cpp"/>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>side by side, on any reel</source>
        <translation>contiguos, desde cualquier rodillo</translation>
    </message>
    <message>
        <location filename="../editor/reels/counts_view.cpp"/>
        <source>Reel %1. Stops: %2. Weight: %3.</source>
        <translation>Rodillo %1. Paradas: %2. Peso: %3.</translation>
    </message>
    <message>
        <location filename="../editor/reels/counts_view.cpp"/>
        <source>Stacks × their height: %1.</source>
        <translation>Pilas × su altura: %1.</translation>
    </message>
    <message>
        <location filename="../editor/reels/line_grid.cpp"/>
        <source>Change a line</source>
        <translation>Cambiar una línea</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Add a line</source>
        <translation>Añadir una línea</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Click or drag over the cells to route the selected line.</source>
        <translation>Haz clic o arrastra sobre las casillas para trazar la línea seleccionada.</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Delete a line</source>
        <translation>Eliminar una línea</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Delete the line</source>
        <translation>Eliminar la línea</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Generate lines</source>
        <translation>Generar líneas</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Move a line</source>
        <translation>Mover una línea</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>No lines, for ways or clusters</source>
        <translation>Sin líneas, para formas o clústeres</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Play the line earlier</source>
        <translation>Jugar la línea antes</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Play the line later</source>
        <translation>Jugar la línea después</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>This machine has no lines. Add one, or choose a usual set.</source>
        <translation>Esta máquina no tiene líneas. Añade una o elige un conjunto habitual.</translation>
    </message>
    <message>
        <location filename="../editor/reels/lines_panel.cpp"/>
        <source>Usual sets</source>
        <translation>Conjuntos habituales</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Cascades: winning symbols burst and others fall in</source>
        <translation>Cascadas: los símbolos ganadores estallan y caen otros</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Chance of a half stop</source>
        <translation>Prob. de media parada</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Change the shape</source>
        <translation>Cambiar la forma</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Every cell is drawn on its own</source>
        <translation>Cada casilla se sortea por separado</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>For the first window, the second and so on; the last one repeats</source>
        <translation>Para la primera ventana, la segunda, etc.; el último se repite</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>From 0 to below 1: each reel's chance of stopping between two symbols, where nothing on it counts</source>
        <translation>De 0 a menos de 1: la probabilidad de que cada rodillo pare entre dos símbolos, donde nada de él cuenta</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>How the reels stop (one of these at most)</source>
        <translation>Cómo paran los rodillos (como mucho una opción)</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Multiplies every win and prize of the whole machine</source>
        <translation>Multiplica cada ganancia y premio de toda la máquina</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Multiplies every win of this spin's rules, but not wheel or pick prizes</source>
        <translation>Multiplica cada ganancia de las reglas de esta tirada, pero no los premios de ruleta o de elección</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>One number from 1 to 12 for each reel, such as 3, 4, 5, 4, 3</source>
        <translation>Un número de 1 a 12 por rodillo, como 3, 4, 5, 4, 3</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Scaling</source>
        <translation>Escalado</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>The new shape cost something; Undo brings it all back.</source>
        <translation>Con la nueva forma se ha perdido algo; Deshacer lo recupera todo.</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <location filename="../editor/reels/machine_panel.cpp"/>
        <source>Your label for this state of the maths, which the PAR sheet shows</source>
        <translation>Tu etiqueta para este estado de las matemáticas, que aparece en la hoja PAR</translation>
    </message>
    <message>
        <location filename="../editor/reels/strip_view.cpp"/>
        <source>Move strip entries</source>
        <translation>Mover entradas de tira</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Build strips from counts…</source>
        <translation>Crear tiras a partir de cantidades…</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Change a strip</source>
        <translation>Cambiar una tira</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Change weights</source>
        <translation>Cambiar pesos</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Copy for a spreadsheet</source>
        <translation>Copiar para una hoja de cálculo</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Delete stops</source>
        <translation>Eliminar paradas</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Delete the selected stops</source>
        <translation>Eliminar las paradas seleccionadas</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>How many of each symbol each reel has. Under a count, 2×3 is two stacks of three</source>
        <translation>Cuántos de cada símbolo tiene cada rodillo. Bajo una cantidad, 2×3 son dos pilas de tres</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Insert a stop</source>
        <translation>Insertar una parada</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Insert stops</source>
        <translation>Insertar paradas</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Nothing was pasted: %1</source>
        <translation>No se pegó nada: %1</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Paste from a spreadsheet</source>
        <translation>Pegar desde una hoja de cálculo</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Paste strips</source>
        <translation>Pegar tiras</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Select one or more stops first, or the + under a strip.</source>
        <translation>Selecciona primero una o más paradas, o el + bajo una tira.</translation>
    </message>
    <message>
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>Select stops, then click a symbol or type its first letter. Drag to move.</source>
        <translation>Selecciona paradas y haz clic en un símbolo o escribe su inicial. Arrastra para mover.</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/reels/strips_panel.cpp"/>
        <source>there is no room for %n column(s) from reel %1 on</source>
        <translation><numerusform>no hay sitio para %n columna a partir del rodillo %1</numerusform><numerusform>no hay sitio para %n columnas a partir del rodillo %1</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>%1 (wild)</source>
        <translation>%1 (comodín)</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Add a symbol</source>
        <translation>Añadir un símbolo</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Add a symbol to begin.</source>
        <translation>Añade un símbolo para empezar.</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Add idle, landing or win…</source>
        <translation>Reposo, llegada o ganancia…</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Animations</source>
        <translation>Animaciones</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Delete a symbol</source>
        <translation>Eliminar un símbolo</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Delete the symbol, also from strips and rules</source>
        <translation>Eliminar el símbolo, también de tiras y reglas</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Deleted “%1”; Undo brings it all back.</source>
        <translation>Se eliminó «%1»; Deshacer lo recupera todo.</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Edit (%1 of 3 set)…</source>
        <translation>Editar (%1 de 3)…</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Except for</source>
        <translation>Excepto</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Expands to fill its reel</source>
        <translation>Se expande por todo su rodillo</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Measuring the pictures</source>
        <translation>Midiendo las imágenes</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Move a symbol</source>
        <translation>Mover un símbolo</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>No symbol has a picture yet.</source>
        <translation>Ningún símbolo tiene imagen todavía.</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Rename a symbol</source>
        <translation>Renombrar un símbolo</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Renames it in strips, rules and themes at once. No two symbols may share an id.</source>
        <translation>Lo renombra a la vez en tiras, reglas y temas. Dos símbolos no pueden compartir id.</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Take pictures from a folder</source>
        <translation>Tomar imágenes de una carpeta</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Trim and even out</source>
        <translation>Recortar e igualar</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>Trim and even out all the pictures</source>
        <translation>Recortar e igualar todas las imágenes</translation>
    </message>
    <message>
        <location filename="../editor/reels/symbols_panel.cpp"/>
        <source>What a collect rule pays for it, or what a boost multiplies by</source>
        <translation>Lo que paga por él una regla de recogida, o por cuánto multiplica un potenciador</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>%1: the table's RTP is %2, and the game's %3. Its hit rate is %4, and its top win %5 stakes, %6.</source>
        <translation>%1: el RTP de la tabla es %2, y el del juego, %3. Su frecuencia de aciertos es %4, y su ganancia máxima, %5 apuestas totales, %6.</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>&amp;Bet</source>
        <translation>&amp;Apuesta</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>&amp;Lines</source>
        <translation>&amp;Líneas</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>&amp;Mode</source>
        <translation>&amp;Modo</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>&amp;Rounds</source>
        <translation>&amp;Rondas</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>&amp;Rounds in each mode</source>
        <translation>&amp;Rondas por modo</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>&amp;Seed</source>
        <translation>&amp;Semilla</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Books for Stake Engine</source>
        <translation>Libros para Stake Engine</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Log of rounds</source>
        <translation>Registro de rondas</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>New &amp;folder</source>
        <translation>&amp;Carpeta nueva</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Nothing was written.</source>
        <translation>No se escribió nada.</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Plain rounds</source>
        <translation>Rondas normales</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Plays whole rounds, and writes each as a line of JSON with its win and the events that a front end needs.</source>
        <translation>Juega rondas completas y escribe cada una como una línea de JSON, con su ganancia y los eventos que necesita una interfaz.</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Rounds: %1. RTP of these rounds: %2. Largest win: %3.</source>
        <translation>Rondas: %1. RTP de estas rondas: %2. Mayor ganancia: %3.</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Simulating</source>
        <translation>Simulando</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Stake Engine's format cannot hold this machine.</source>
        <translation>El formato de Stake Engine no admite esta máquina.</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Writes a look-up table and books for each mode, with rounds from every band of wins at their true odds. Reelwright's money is fictional, and nothing here is certified.</source>
        <translation>Escribe una tabla de consulta y libros para cada modo, con rondas de todos los tramos de ganancias según su frecuencia real. El dinero de Reelwright es ficticio y nada de esto está certificado.</translation>
    </message>
    <message>
        <location filename="../editor/share/books_dialog.cpp"/>
        <source>Writing the books</source>
        <translation>Escribiendo los libros</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>&amp;Add a machine</source>
        <translation>&amp;Añadir una máquina</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>&amp;Form</source>
        <translation>&amp;Forma</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>&amp;Save as</source>
        <translation>&amp;Guardar como</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>A folder, ready to run</source>
        <translation>Una carpeta lista para ejecutar</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>Export a stand-alone game</source>
        <translation>Exportar un juego independiente</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>Exported to %1. To play, open “%2” in it.</source>
        <translation>Exportado a %1. Para jugar, abre «%2» en su interior.</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>From a file…</source>
        <translation>Desde un archivo…</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>It runs on a Linux desktop with nothing installed. Only the chosen theme and edition go into it. Add more machines to make an arcade with a lobby.</source>
        <translation>Funciona en un escritorio Linux sin instalar nada. Solo incluye el tema y la edición elegidos. Añade más máquinas para crear un salón con vestíbulo.</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>Its own maths</source>
        <translation>Versión base</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <location filename="../qml/lobby/arcade.cpp"/>
        <source>Machines (*.reel *.json)</source>
        <translation>Máquinas (*.reel *.json)</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>One file to send (.tar.gz)</source>
        <translation>Un archivo para enviar (.tar.gz)</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <location filename="../editor/window/file_commands.cpp"/>
        <location filename="../qml/lobby/arcade.cpp"/>
        <source>Open a machine</source>
        <translation>Abrir una máquina</translation>
    </message>
    <message>
        <location filename="../editor/share/game_dialog.cpp"/>
        <source>Packing the game</source>
        <translation>Empaquetando el juego</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>%1: wins %2</source>
        <translation>%1: gana %2</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>&amp;Width in pixels</source>
        <translation>&amp;Ancho en píxeles</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>A show&amp;reel: a small win, anticipation, each feature and a large win</source>
        <translation>Una &amp;muestra: una ganancia pequeña, la expectación, cada función y una ganancia grande</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>As the stage</source>
        <translation>Como el escenario</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Frames a &amp;second</source>
        <translation>Fotogramas por &amp;segundo</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>GIF, a loop with no sound</source>
        <translation>GIF, un bucle sin sonido</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>H&amp;eight in pixels</source>
        <translation>A&amp;lto en píxeles</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Landscape, 16:9</source>
        <translation>Horizontal, 16:9</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>MP4, which plays everywhere</source>
        <translation>MP4, que se reproduce en todas partes</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Make a page to send</source>
        <translation>Crear una página para enviar</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Make a video</source>
        <translation>Crear un vídeo</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Making the page</source>
        <translation>Creando la página</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>No badge covers the art. The file says that its rounds were chosen.</source>
        <translation>Ningún distintivo tapa el arte. El archivo indica que sus rondas se eligieron.</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>One file with a video, the pay table, the rules and all the figures of the PAR sheet, the strips among them. It opens in any browser, offline.</source>
        <translation>Un solo archivo con un vídeo, la tabla de pagos, las reglas y todas las cifras de la hoja PAR, incluidas las tiras. Se abre en cualquier navegador, sin conexión.</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Portrait, 9:16</source>
        <translation>Vertical, 9:16</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>S&amp;hape</source>
        <translation>&amp;Proporción</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <location filename="../editor/window/file_commands.cpp"/>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Spin in the preview, and its rounds can be chosen here.</source>
        <translation>Gira en la vista previa y podrás elegir aquí sus rondas.</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>These r&amp;ounds, from the spin log and the scenarios:</source>
        <translation>Estas &amp;rondas del registro de tiradas y de los casos:</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Video (*.%1)</source>
        <translation>Vídeo (*.%1)</translation>
    </message>
    <message>
        <location filename="../editor/share/video_dialog.cpp"/>
        <source>Web page (*.html)</source>
        <translation>Página web (*.html)</translation>
    </message>
    <message>
        <location filename="../editor/share/video_run.cpp"/>
        <source>%1: cannot be started: %2</source>
        <translation>%1: no se puede iniciar: %2</translation>
    </message>
    <message>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>No round was found to begin with this feature.</source>
        <translation>No se halló ninguna ronda que empiece con esta función.</translation>
    </message>
    <message>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>The top win is %1 (%2×) or more.</source>
        <translation>La ganancia máxima es %1 (%2×) o más.</translation>
    </message>
    <message>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>The top win is %1 (%2×): %3.</source>
        <translation>La ganancia máxima es %1 (%2×): %3.</translation>
    </message>
    <message>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>The top win is unbounded.</source>
        <translation>La ganancia máxima es ilimitada.</translation>
    </message>
    <message>
        <location filename="../editor/shared/odds_words.cpp"/>
        <source>This mode has no paid spin.</source>
        <translation>Este modo no tiene tirada pagada.</translation>
    </message>
    <message>
        <location filename="../editor/shared/panel.cpp"/>
        <source>Edition “%1” changes: %2.</source>
        <translation>La edición «%1» cambia: %2.</translation>
    </message>
    <message>
        <location filename="../editor/shared/panel.cpp"/>
        <source>Edition “%1” shares all this with the machine's own maths.</source>
        <translation>La edición «%1» comparte todo esto con la versión base.</translation>
    </message>
    <message>
        <location filename="../editor/shared/panel.cpp"/>
        <source>Inherited, until you change it here: %1.</source>
        <translation>Heredado, hasta que lo cambies aquí: %1.</translation>
    </message>
    <message>
        <location filename="../editor/shared/view_chooser.cpp"/>
        <source>The paid spin alone</source>
        <translation>Solo la tirada pagada</translation>
    </message>
    <message>
        <location filename="../editor/shared/view_chooser.cpp"/>
        <source>Whose wins are shown</source>
        <translation>De qué se muestran las ganancias</translation>
    </message>
    <message>
        <location filename="../editor/shared/view_chooser.cpp"/>
        <source>“%1” alone, once started</source>
        <translation>Solo «%1», una vez iniciada</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_desk.cpp"/>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Add a key</source>
        <translation>Añadir una clave</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_desk.cpp"/>
        <source>Delete a clip</source>
        <translation>Eliminar un clip</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_desk.cpp"/>
        <source>Delete keys</source>
        <translation>Eliminar claves</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>At (ms)</source>
        <translation>En (ms)</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Delay (ms)</source>
        <translation>Retardo (ms)</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Easing</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Key</source>
        <comment>of an animation</comment>
        <translation>Clave</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Length (ms)</source>
        <translation>Duración (ms)</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Own curve</source>
        <translation>Curva propia</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Starts on</source>
        <translation>Empieza con</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Strength</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <location filename="../editor/timeline/clip_forms.cpp"/>
        <source>Tint colour</source>
        <translation>Color del tinte</translation>
    </message>
    <message>
        <location filename="../editor/timeline/easing_view.cpp"/>
        <source>Easing curve</source>
        <translation>Curva de suavizado</translation>
    </message>
    <message>
        <location filename="../editor/timeline/easing_view.cpp"/>
        <source>Shape the easing</source>
        <translation>Dar forma al suavizado</translation>
    </message>
    <message>
        <location filename="../editor/timeline/easing_view.cpp"/>
        <source>The way to this key. Drag a handle to shape it.</source>
        <translation>El camino hasta esta clave. Arrastra un tirador para darle forma.</translation>
    </message>
    <message>
        <location filename="../editor/timeline/pose_tool.cpp"/>
        <source>Move the pivot</source>
        <translation>Mover el pivote</translation>
    </message>
    <message>
        <location filename="../editor/timeline/pose_tool.cpp"/>
        <source>Record a pose</source>
        <translation>Grabar una pose</translation>
    </message>
    <message>
        <location filename="../editor/timeline/pose_tool.cpp"/>
        <source>To record, select one part or one whole group.</source>
        <translation>Para grabar, selecciona un elemento o un grupo entero.</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Add a clip</source>
        <translation>Añadir un clip</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Add a sound</source>
        <translation>Añadir un sonido</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Add an empty clip for this moment</source>
        <translation>Añadir un clip vacío para este momento</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Add this motion as a clip for the moment</source>
        <translation>Añadir este movimiento como clip para el momento</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Back to the start, and hold still</source>
        <translation>Volver al principio y detener</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Copy the selected keys or, with none, the clip</source>
        <translation>Copiar las claves seleccionadas o, si no hay, el clip</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Delete the clip</source>
        <translation>Eliminar el clip</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Delete the selected keys</source>
        <translation>Eliminar las claves seleccionadas</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Make keys at the playhead by moving, turning and scaling things on the canvas</source>
        <translation>Crear claves en el cabezal moviendo, girando y escalando cosas en el lienzo</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Moment</source>
        <translation>Momento</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Paste a clip</source>
        <translation>Pegar un clip</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Paste at the playhead</source>
        <translation>Pegar en el cabezal</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Paste keys</source>
        <translation>Pegar claves</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>Playhead</source>
        <translation>Cabezal</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>The moment that the stage holds, and that new clips are for</source>
        <translation>El momento que muestra el escenario y al que van los clips nuevos</translation>
    </message>
    <message>
        <location filename="../editor/timeline/timeline_panel.cpp"/>
        <source>no motion</source>
        <translation>sin movimiento</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view.cpp"/>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view.cpp"/>
        <source>Click a preset, or press Record and move it on the canvas.</source>
        <translation>Haz clic en un preajuste, o pulsa Grabar y muévelo en el lienzo.</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view.cpp"/>
        <source>Put the playhead at a time, then move, turn or scale it on the canvas.</source>
        <translation>Coloca el cabezal y luego mueve, gira o escala el elemento en el lienzo.</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view.cpp"/>
        <source>Select a part on the canvas, or a symbol, win tier or feature in Motion, to give it clips.</source>
        <translation>Selecciona un elemento en el lienzo, o un símbolo, un nivel de ganancia o una función en Movimiento, para darle clips.</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view.cpp"/>
        <source>Tracks</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view_gestures.cpp"/>
        <source>Copy keys</source>
        <translation>Copiar claves</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view_gestures.cpp"/>
        <source>Move keys</source>
        <translation>Mover claves</translation>
    </message>
    <message>
        <location filename="../editor/timeline/track_view_gestures.cpp"/>
        <source>Scale keys</source>
        <translation>Escalar claves</translation>
    </message>
    <message>
        <location filename="../editor/widgets/dialogs.cpp"/>
        <source>Fonts</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <location filename="../editor/widgets/dialogs.cpp"/>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <location filename="../editor/widgets/form.cpp"/>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
    <message>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Stuck symbols do not count</source>
        <translation>Los símbolos fijos no cuentan</translation>
    </message>
    <message>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Type under + to add a count; empty a value to remove its count</source>
        <translation>Escribe bajo + para añadir una cantidad; vacía un valor para quitar su cantidad</translation>
    </message>
    <message>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>What it has of its own</source>
        <translation>Lo que tiene propio</translation>
    </message>
    <message>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>Which reels</source>
        <translation>Qué rodillos</translation>
    </message>
    <message>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>the cells</source>
        <translation>las casillas</translation>
    </message>
    <message>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>the reels that show one</source>
        <translation>los rodillos que muestran uno</translation>
    </message>
    <message>
        <location filename="../editor/widgets/part_fields.cpp"/>
        <source>the reels that they fill</source>
        <translation>los rodillos que llenan</translation>
    </message>
    <message numerus="yes">
        <location filename="../editor/widgets/symbol_picker.cpp"/>
        <source>%n symbol(s)</source>
        <translation><numerusform>%n símbolo</numerusform><numerusform>%n símbolos</numerusform></translation>
    </message>
    <message>
        <location filename="../editor/widgets/symbol_picker.cpp"/>
        <source>Any of</source>
        <translation>Cualquiera de</translation>
    </message>
    <message>
        <location filename="../editor/widgets/symbol_picker.cpp"/>
        <source>Pick symbols</source>
        <translation>Elegir símbolos</translation>
    </message>
    <message>
        <location filename="../editor/window/dock_titles.cpp"/>
        <location filename="../qml/lobby/ArcadeDialog.qml"/>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <location filename="../editor/window/dock_titles.cpp"/>
        <source>Float, to move it</source>
        <translation>Desacoplar, para moverlo</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Bundles (*.reel)</source>
        <translation>Paquetes (*.reel)</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Export a PAR sheet</source>
        <translation>Exportar una hoja PAR</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Export a bundle</source>
        <translation>Exportar un paquete</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Export a layout guide</source>
        <translation>Exportar una guía de diseño</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Spreadsheet (*.xlsx);;PDF document (*.pdf);;Web page (*.html)</source>
        <translation>Hoja de cálculo (*.xlsx);;Documento PDF (*.pdf);;Página web (*.html)</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>The bundle was written. These files were left out, as the machine does not name them:</source>
        <translation>Se escribió el paquete. Se omitieron estos archivos, porque la máquina no los menciona:</translation>
    </message>
    <message>
        <location filename="../editor/window/export_commands.cpp"/>
        <source>Working out the PAR sheet</source>
        <translation>Calculando la hoja PAR</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>%1 already holds another machine's themes. Choose a new name.</source>
        <translation>%1 ya contiene los temas de otra máquina. Elige otro nombre.</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>%1 was moved or deleted. Saving writes it again.</source>
        <translation>%1 se ha movido o eliminado. Al guardar se escribirá de nuevo.</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Another program has changed %1. Load it again?</source>
        <translation>Otro programa ha cambiado %1. ¿Volver a cargarlo?</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Changed on disk</source>
        <translation>Ha cambiado en el disco</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>If you replace them, what is there now goes to the trash.</source>
        <translation>Si los reemplazas, lo que hay ahora irá a la papelera.</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Machine folder or bundle (*)</source>
        <translation>Carpeta o paquete de máquina (*)</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Opening the machine</source>
        <translation>Abriendo la máquina</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Recover unsaved work</source>
        <translation>Recuperar el trabajo sin guardar</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Recovering</source>
        <translation>Recuperando</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Reelwright did not close properly. Restore your work on %1, as it was on %2?</source>
        <translation>Reelwright no se cerró correctamente. ¿Restaurar tu trabajo en %1, tal como estaba el %2?</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Save as a folder, or end the name with .reel for one file</source>
        <translation>Guarda como carpeta, o termina el nombre en .reel para un solo archivo</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Saved. These files are not part of the machine, and stay in %1: %2</source>
        <translation>Guardado. Estos archivos no forman parte de la máquina y se quedan en %1: %2</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Saved. These files stay in the folder, as another program changed them or there is no trash for them: %1</source>
        <translation>Guardado. Estos archivos se quedan en la carpeta, porque otro programa los cambió o no hay papelera para ellos: %1</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Saving to %1 would replace files that were changed or put there outside this editor:</source>
        <translation>Guardar en %1 reemplazaría archivos que se cambiaron o se pusieron ahí desde fuera de este editor:</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Some of this machine could not be read: see Faults. Saving keeps the files as they were, as .bak copies.</source>
        <translation>No se pudo leer parte de esta máquina: consulta Problemas. Al guardar, los archivos originales se conservan como copias .bak.</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Unsaved work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Your unsaved changes would be lost.</source>
        <translation>Se perderían tus cambios sin guardar.</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>Your work on %1 is back as a copy that has not been saved.</source>
        <translation>Tu trabajo en %1 se ha recuperado como una copia sin guardar.</translation>
    </message>
    <message>
        <location filename="../editor/window/file_commands.cpp"/>
        <source>a machine that was never saved</source>
        <translation>una máquina que nunca se guardó</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>%1[*] (%2) – Reelwright</source>
        <translation>%1[*] (%2) – Reelwright</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>Drag the cross to where the part turns. Drag the link onto the part that it moves with, or onto nothing to detach it.</source>
        <translation>Arrastra la cruz al punto de giro. Arrastra el eslabón al elemento con el que se mueve, o al vacío para soltarlo.</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>Drag to move; Shift keeps the aspect, Alt ignores snapping. Double-click for a single reel or button. Ctrl+wheel zooms; Space+drag pans. Drop art anywhere.</source>
        <translation>Arrastra para mover; Mayús mantiene la proporción y Alt evita el ajuste. Doble clic para un solo rodillo o botón. Ctrl+rueda amplía; Espacio+arrastrar desplaza. Suelta arte donde quieras.</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>Editing: %1</source>
        <translation>Editando: %1</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>Recording: drag to move, the round handle to turn, a square one to scale. Each makes a key at the playhead.</source>
        <translation>Grabando: arrastra para mover, el tirador redondo para girar y uno cuadrado para escalar. Cada gesto crea una clave en el cabezal.</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>The preview is the real player, with play money. Choose Arrange to move its parts.</source>
        <translation>La vista previa es el juego real, con dinero de prueba. Elige Organizar para mover sus elementos.</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>This machine has no pay lines.</source>
        <translation>Esta máquina no tiene líneas de pago.</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window.cpp"/>
        <source>not saved yet</source>
        <translation>aún sin guardar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>%1 emitter</source>
        <translation>Emisor: %1</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;About Reelwright</source>
        <translation>&amp;Acerca de Reelwright</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Arrange</source>
        <translation>&amp;Organizar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Art</source>
        <translation>&amp;Arte</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Balance to a target…</source>
        <translation>&amp;Equilibrar según un objetivo…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Compare</source>
        <translation>Co&amp;mparar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Dark palette, not light</source>
        <translation>Paleta &amp;oscura en vez de clara</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Editions</source>
        <translation>E&amp;diciones</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Export a .reel bundle…</source>
        <translation>Exportar un pa&amp;quete .reel…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Fit the stage</source>
        <translation>&amp;Encajar el escenario</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Group</source>
        <translation>A&amp;grupar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Import a folder of art…</source>
        <translation>&amp;Importar una carpeta de arte…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Keyboard shortcuts…</source>
        <translation>&amp;Atajos de teclado…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Maths</source>
        <translation>&amp;Matemáticas</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Panels</source>
        <translation>Pa&amp;neles</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Reset the layout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Search commands…</source>
        <translation>&amp;Buscar comandos…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Snap to edges and centres</source>
        <translation>A&amp;justar a bordes y centros</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Spin the preview</source>
        <translation>&amp;Girar la vista previa</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Stage</source>
        <translation>E&amp;scenario</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Test</source>
        <translation>&amp;Pruebas</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;Ungroup</source>
        <translation>De&amp;sagrupar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>About Reelwright</source>
        <translation>Acerca de Reelwright</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Actual &amp;size</source>
        <translation>&amp;Tamaño real</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Add &amp;text</source>
        <translation>Añadir &amp;texto</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Add a p&amp;icture…</source>
        <translation>Añadir una &amp;imagen…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Add a pa&amp;nel</source>
        <translation>Añadir un &amp;panel</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Align &amp;bottom</source>
        <translation>Alinear a&amp;bajo</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Align &amp;centres</source>
        <translation>&amp;Centrar en horizontal</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Align &amp;left</source>
        <translation>Alinear a la &amp;izquierda</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Align &amp;middles</source>
        <translation>Centrar en &amp;vertical</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Align &amp;right</source>
        <translation>Alinear a la &amp;derecha</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Align &amp;top</source>
        <translation>Alinear &amp;arriba</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Build &amp;strips from counts…</source>
        <translation>Crear &amp;tiras a partir de cantidades…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+'</source>
        <translation>Ctrl+'</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Distribute &amp;across</source>
        <translation>Distribuir en &amp;horizontal</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Distribute &amp;down</source>
        <translation>Distribuir en ve&amp;rtical</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Dupl&amp;icate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Edit pivots and parents</source>
        <translation>Editar pivotes y uniones</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Edit the pay &amp;lines page</source>
        <translation>Editar la página de las &amp;líneas de pago</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Edit the pay ta&amp;ble page</source>
        <translation>Editar la página de la ta&amp;bla de pagos</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Export &amp;PAR sheet…</source>
        <translation>Exportar la &amp;hoja PAR…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Export a &amp;Luanti game…</source>
        <translation>Exportar un juego de &amp;Luanti…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Export a Minislots mo&amp;d…</source>
        <translation>Exportar un m&amp;od de Minislots…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Export a layout &amp;guide…</source>
        <translation>Exportar una guía de &amp;diseño…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Export tables as &amp;CSV…</source>
        <translation>E&amp;xportar las tablas como CSV…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Hold a screen</source>
        <translation>Fijar pantalla</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Import a &amp;Minislots mod…</source>
        <translation>Importar un mod de &amp;Minislots…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Import a &amp;table…</source>
        <translation>Importar una &amp;tabla…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Lay out a&amp;fresh for this stage</source>
        <translation>Disponer de &amp;nuevo para este escenario</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Main tools</source>
        <translation>Herramientas principales</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Nothing yet</source>
        <translation>Aún nada</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Paste a ta&amp;ble…</source>
        <translation>P&amp;egar una tabla…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Play or pause the timeline</source>
        <translation>Reproducir o pausar la línea de tiempo</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Pre&amp;view</source>
        <translation>&amp;Vista previa</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Redo, by a second shortcut</source>
        <translation>Rehacer, con un segundo atajo</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Reelwright %1 designs and plays slot machines. All money in it is fictional.

It is free software under the MIT licence. The libraries and fonts that it uses are listed, with their licences, in CREDITS.md, beside the manual.</source>
        <translation>Reelwright %1 sirve para diseñar máquinas tragaperras y jugar con ellas. Todo su dinero es ficticio.

Es software libre bajo la licencia MIT. Las bibliotecas y fuentes que usa figuran, con sus licencias, en CREDITS.md, junto al manual.</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>S&amp;hare</source>
        <translation>Com&amp;partir</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>S&amp;ound in the preview</source>
        <translation>&amp;Sonido en la vista previa</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Select &amp;all</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Show %1</source>
        <translation>Mostrar %1</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Snap to the gr&amp;id</source>
        <translation>Ajustar a la c&amp;uadrícula</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Switch between landscape and po&amp;rtrait</source>
        <translation>Cambiar entre &amp;horizontal y vertical</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>The state of the game that is shown while you arrange</source>
        <translation>El estado del juego que se muestra mientras organizas</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Whose strips, pays and symbols the panels show</source>
        <translation>De qué tirada son las tiras, los pagos y los símbolos que muestran los paneles</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Zoom &amp;in</source>
        <translation>A&amp;cercar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_menus.cpp"/>
        <source>Zoom &amp;out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_share.cpp"/>
        <source>&amp;Books for Stake Engine…</source>
        <translation>&amp;Libros para Stake Engine…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_share.cpp"/>
        <source>&amp;Log of rounds…</source>
        <translation>&amp;Registro de rondas…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_share.cpp"/>
        <source>&amp;Video…</source>
        <translation>&amp;Vídeo…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_share.cpp"/>
        <source>A &amp;page to send…</source>
        <translation>Una &amp;página para enviar…</translation>
    </message>
    <message>
        <location filename="../editor/window/main_window_share.cpp"/>
        <source>A stand-alone &amp;game…</source>
        <translation>Un &amp;juego independiente…</translation>
    </message>
    <message>
        <location filename="../editor/window/notice_bar.cpp"/>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <location filename="../editor/window/notice_bar.cpp"/>
        <source>… and %1 more.</source>
        <translation>… y %1 más.</translation>
    </message>
    <message>
        <location filename="../editor/window/welcome_dialog.cpp"/>
        <source>Carry on with a recent machine</source>
        <translation>Continuar con una máquina reciente</translation>
    </message>
    <message>
        <location filename="../editor/window/welcome_dialog.cpp"/>
        <source>Open another…</source>
        <translation>Abrir otra…</translation>
    </message>
    <message>
        <location filename="../editor/window/welcome_dialog.cpp"/>
        <source>Show this at the start</source>
        <translation>Mostrar al inicio</translation>
    </message>
    <message>
        <location filename="../editor/window/welcome_dialog.cpp"/>
        <source>Start a new machine from a template</source>
        <translation>Empezar una máquina nueva a partir de una plantilla</translation>
    </message>
    <message>
        <location filename="../editor/window/welcome_dialog.cpp"/>
        <source>Welcome to Reelwright</source>
        <translation>Te damos la bienvenida a Reelwright</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>As it was opened</source>
        <translation>Como se abrió</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Assets</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Bench</source>
        <translation>Banco de pruebas</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Cabinet</source>
        <translation>Mueble</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Faults</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Flow</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <location filename="../qml/player/poses.cpp"/>
        <source>Mechanics</source>
        <translation>Mecánicas</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Scenarios</source>
        <translation>Casos</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Spin log</source>
        <translation>Registro de tiradas</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Themes</source>
        <translation>Temas</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Timing and sound</source>
        <translation>Tiempos y sonido</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <location filename="../editor/window/workspaces.cpp"/>
        <source>Why this pay?</source>
        <translation>¿Por qué este pago?</translation>
    </message>
    <message>
        <location filename="../qml/art/animated_pages.cpp"/>
        <location filename="../qml/art/apng_pages.cpp"/>
        <location filename="../qml/art/raster_file.cpp"/>
        <source>the picture is damaged</source>
        <translation>la imagen está dañada</translation>
    </message>
    <message>
        <location filename="../qml/art/asset_check.cpp"/>
        <source>the file is cut short, so the end of the sound is missing</source>
        <translation>el archivo está truncado, así que falta el final del sonido</translation>
    </message>
    <message>
        <location filename="../qml/art/font_file.cpp"/>
        <source>it is not a TrueType or OpenType font</source>
        <translation>no es una fuente TrueType ni OpenType</translation>
    </message>
    <message>
        <location filename="../qml/art/font_file.cpp"/>
        <location filename="../qml/art/raster_file.cpp"/>
        <location filename="../qml/art/sound_file.cpp"/>
        <source>the file is cut short</source>
        <translation>el archivo está truncado</translation>
    </message>
    <message>
        <location filename="../qml/art/font_file.cpp"/>
        <source>the font is damaged</source>
        <translation>la fuente está dañada</translation>
    </message>
    <message>
        <location filename="../qml/art/raster_file.cpp"/>
        <source>it is %1 × %2 px, over the limit of %3 px a side</source>
        <translation>mide %1 × %2 px, más del límite de %3 px por lado</translation>
    </message>
    <message>
        <location filename="../qml/art/raster_file.cpp"/>
        <source>it is not a PNG, JPEG, WebP, GIF or SVG picture</source>
        <translation>no es una imagen PNG, JPEG, WebP, GIF ni SVG</translation>
    </message>
    <message>
        <location filename="../qml/art/raster_file.cpp"/>
        <source>its %1 frames of %2 × %3 px are over the limit of %4 pixels in all</source>
        <translation>sus %1 fotogramas de %2 × %3 px superan el límite de %4 píxeles en total</translation>
    </message>
    <message>
        <location filename="../qml/art/sound_file.cpp"/>
        <source>a sample rate of %1 Hz cannot be played</source>
        <translation>no se puede reproducir una frecuencia de muestreo de %1 Hz</translation>
    </message>
    <message>
        <location filename="../qml/art/sound_file.cpp"/>
        <source>it is not a WAV, Ogg, FLAC or MP3 sound, or it is damaged</source>
        <translation>no es un sonido WAV, Ogg, FLAC ni MP3, o está dañado</translation>
    </message>
    <message>
        <location filename="../qml/art/sound_file.cpp"/>
        <source>the sound has %1 channels, over the limit of %2</source>
        <translation>el sonido tiene %1 canales, más que el límite de %2</translation>
    </message>
    <message>
        <location filename="../qml/art/sound_file.cpp"/>
        <source>the sound is longer than the limit of %1 minutes</source>
        <translation>el sonido supera el límite de %1 minutos</translation>
    </message>
    <message>
        <location filename="../qml/art/sound_file.cpp"/>
        <source>there is no sound in it</source>
        <translation>no contiene ningún sonido</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_file.cpp"/>
        <source>the SVG cannot be drawn: %1</source>
        <translation>no se puede dibujar el SVG: %1</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_file.cpp"/>
        <source>the SVG has no usable size; give it a width and a height</source>
        <translation>el SVG no tiene un tamaño utilizable; dale una anchura y una altura</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_source.cpp"/>
        <source>a picture inside it is left out: %1</source>
        <translation>se omite una imagen incrustada: %1</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_source.cpp"/>
        <source>a picture inside it is refused: %1</source>
        <translation>se rechaza una imagen incrustada: %1</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_source.cpp"/>
        <source>broken SVG at line %1, column %2: %3</source>
        <translation>SVG defectuoso en la línea %1, columna %2: %3</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_source.cpp"/>
        <source>it is not an SVG picture</source>
        <translation>no es una imagen SVG</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_source.cpp"/>
        <source>it links to %1, outside itself; embed that picture instead</source>
        <translation>enlaza a %1, que es externo; incrusta esa imagen</translation>
    </message>
    <message>
        <location filename="../qml/art/svg_source.cpp"/>
        <source>it links to a style sheet outside itself; put the styles in the picture instead</source>
        <translation>enlaza a una hoja de estilos externa; pon los estilos en la imagen</translation>
    </message>
    <message>
        <location filename="../qml/art/theme_check.cpp"/>
        <source>%1 has no page %2</source>
        <translation>%1 no tiene página %2</translation>
    </message>
    <message>
        <location filename="../qml/art/theme_check.cpp"/>
        <source>the file %1 is missing</source>
        <translation>falta el archivo %1</translation>
    </message>
    <message>
        <location filename="../qml/art/theme_check.cpp"/>
        <source>the theme inherits from itself</source>
        <translation>el tema hereda de sí mismo</translation>
    </message>
    <message>
        <location filename="../qml/art/theme_check.cpp"/>
        <source>there is no theme %1</source>
        <translation>no existe el tema %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/HoldScreen.qml"/>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <location filename="../qml/bonus/HoldScreen.qml"/>
        <source>Full window: +%1</source>
        <translation>Ventana llena: +%1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/HoldScreen.qml"/>
        <source>Respins: %1</source>
        <translation>Regiros: %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <source>Best times: %1</source>
        <translation>Mejores tiempos: %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <source>Click or Space opens  ·  Right click or G flags  ·  Arrows move  ·  P pauses</source>
        <translation>Clic o Espacio abre  ·  Clic derecho o G marca  ·  Flechas mueven  ·  P pausa</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <source>Mines left</source>
        <translation>Minas restantes</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <source>Tap to open  ·  Hold to flag</source>
        <translation>Toca para abrir  ·  Mantén para marcar</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineBoard.qml"/>
        <source>Won</source>
        <translation>Ganado</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineField.qml"/>
        <source>A minefield. The arrow keys move, Space opens, G flags and P pauses.</source>
        <translation>Un campo de minas. Las flechas mueven, Espacio abre, G marca y P pausa.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineField.qml"/>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <location filename="../qml/bonus/MineField.qml"/>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <location filename="../qml/bonus/PickScreen.qml"/>
        <source>Box %1</source>
        <translation>Caja %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/ScriptScreen.qml"/>
        <source>Heads</source>
        <translation>Cara</translation>
    </message>
    <message>
        <location filename="../qml/bonus/ScriptScreen.qml"/>
        <source>Tails</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <location filename="../qml/bonus/ScriptTrack.qml"/>
        <source>%1, where you are</source>
        <translation>%1, donde estás</translation>
    </message>
    <message>
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>%1 (%2%)</source>
        <translation>%1 (%2 %)</translation>
    </message>
    <message>
        <location filename="../qml/bonus/choice_show.cpp"/>
        <location filename="../qml/show/feature_show.cpp"/>
        <location filename="../qml/show/spin_show.cpp"/>
        <source>All wins %1</source>
        <translation>Todas las ganancias %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>Bonus draw</source>
        <translation>Sorteo del bono</translation>
    </message>
    <message>
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>Choose one</source>
        <translation>Elige uno</translation>
    </message>
    <message>
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>Choose your bonus</source>
        <translation>Elige tu bono</translation>
    </message>
    <message>
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>One of these is drawn: %1.</source>
        <translation>Se sortea uno de estos: %1.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>You choose one of these: %1.</source>
        <translation>Eliges uno de estos: %1.</translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/bonus/choice_show.cpp"/>
        <source>free spin(s)</source>
        <translation><numerusform>tirada gratis</numerusform><numerusform>tiradas gratis</numerusform></translation>
    </message>
    <message>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>A full window pays %1 more.</source>
        <translation>Una ventana llena paga %1 más.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>A full window! It pays %1 more</source>
        <translation>¡Ventana llena! Paga %1 más</translation>
    </message>
    <message>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>Every new one sets the respins back to %1. When they run out, all the values are paid.</source>
        <translation>Cada uno nuevo devuelve los regiros a %1. Cuando se agotan, se pagan todos los valores.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>Respins are back to %1</source>
        <translation>Los regiros vuelven a %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>The held values pay %1</source>
        <translation>Los valores retenidos pagan %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>The other cells respin, each with a chance of %1% of landing another.</source>
        <translation>Las demás casillas vuelven a girar, cada una con un %1 % de probabilidad de sacar otro.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/hold_show.cpp"/>
        <source>Those symbols stay, and each shows one of these values: %1.</source>
        <translation>Esos símbolos se quedan, y cada uno muestra uno de estos valores: %1.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/jackpot_show.cpp"/>
        <source>%1 and a pot of %2</source>
        <translation>%1 y un bote de %2</translation>
    </message>
    <message>
        <location filename="../qml/bonus/jackpot_show.cpp"/>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Bonus win</source>
        <translation>Premio bono</translation>
    </message>
    <message>
        <location filename="../qml/bonus/jackpot_show.cpp"/>
        <source>It pays %1, and its pot on top. %2% of the price of every round goes into the pot. Each bet, line count and mode has a pot of its own.</source>
        <translation>Paga %1, y además su bote. El %2 % del precio de cada ronda va al bote. Cada apuesta, número de líneas y modo tiene su propio bote.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/jackpot_show.cpp"/>
        <source>It pays %1.</source>
        <translation>Paga %1.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>%1 a cell</source>
        <translation>%1 por casilla</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>%1 a cell · %2 for clearing</source>
        <translation>%1 por casilla · %2 por despejar</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>A mine ends the round, and you keep what you have won. Skill matters: the stated return is that of logical play.</source>
        <translation>Una mina termina la ronda, y conservas lo ganado. La habilidad cuenta: el retorno indicado es el del juego lógico.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>A number counts the mines around it</source>
        <translation>Un número cuenta las minas que lo rodean</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>A right click or G plants a flag. A click on a number with all its flags opens its other neighbours.</source>
        <translation>Un clic derecho o G pone una bandera. Un clic en un número con todas sus banderas abre sus demás vecinas.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>Clearing the field pays %1 more.</source>
        <translation>Despejar el campo paga %1 más.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>Each safe cell pays %1.</source>
        <translation>Cada casilla segura paga %1.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>Open any cell: the first is safe</source>
        <translation>Abre cualquier casilla: la primera es segura</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>Open the safe cells of a field (%1). A number counts the mines around it, and the first click is safe.</source>
        <translation>Abre las casillas seguras de un campo (%1). Un número cuenta las minas que lo rodean, y el primer clic es seguro.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_show.cpp"/>
        <source>The minefield pays %1</source>
        <translation>El campo de minas paga %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>A mine! You opened %1 of %2</source>
        <translation>¡Una mina! Abriste %1 de %2</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>Cleared in %1!</source>
        <translation>¡Despejado en %1!</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>Row %1, column %2: %3</source>
        <translation>Fila %1, columna %2: %3</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>a mine</source>
        <translation>una mina</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>an exploded mine</source>
        <translation>una mina que ha estallado</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>closed</source>
        <translation>cerrada</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>flagged</source>
        <translation>marcada</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_table.cpp"/>
        <source>wrongly flagged</source>
        <translation>mal marcada</translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/bonus/mine_times.cpp"/>
        <source>%1 × %2, %n mine(s)</source>
        <translation><numerusform>%1 × %2, %n mina</numerusform><numerusform>%1 × %2, %n minas</numerusform></translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_times.cpp"/>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_times.cpp"/>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_times.cpp"/>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <location filename="../qml/bonus/mine_times.cpp"/>
        <source>Intermediate</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>A box marked END finishes the round.</source>
        <translation>Una caja marcada con FIN termina la ronda.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>END</source>
        <translation>FIN</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>Open up to %1 of %2 shuffled boxes and keep what they hold: %3.</source>
        <translation>Abre hasta %1 de %2 cajas barajadas y quédate con lo que contengan: %3.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>PICK A BOX</source>
        <translation>ELIGE UNA CAJA</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>Pick a box</source>
        <translation>Elige una caja</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>Picks left: %1</source>
        <translation>Elecciones restantes: %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>That box ends the round</source>
        <translation>Esa caja termina la ronda</translation>
    </message>
    <message>
        <location filename="../qml/bonus/pick_show.cpp"/>
        <source>pick</source>
        <translation>elección</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_prop.cpp"/>
        <source>HEADS</source>
        <translation>CARA</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_prop.cpp"/>
        <source>TAILS</source>
        <translation>CRUZ</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_show.cpp"/>
        <source>Bonus round</source>
        <translation>Ronda de bono</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_show.cpp"/>
        <source>Click an option, or use the arrow keys and Space.</source>
        <translation>Haz clic en una opción, o usa las flechas y Espacio.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_show.cpp"/>
        <source>Follow the round on its own screen. Each prize is paid as you win it.</source>
        <translation>Sigue la ronda en su propia pantalla. Cada premio se paga en cuanto lo ganas.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_show.cpp"/>
        <source>The rungs, from the bottom: %1.</source>
        <translation>Los peldaños, desde abajo: %1.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_show.cpp"/>
        <source>The squares, in order: %1.</source>
        <translation>Las casillas, en orden: %1.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/script_show.cpp"/>
        <source>The stated return assumes the best choices.</source>
        <translation>El retorno indicado supone las mejores decisiones.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/wheel_show.cpp"/>
        <source>BONUS WHEEL</source>
        <translation>RULETA DE BONO</translation>
    </message>
    <message>
        <location filename="../qml/bonus/wheel_show.cpp"/>
        <source>Bonus wheel</source>
        <translation>Ruleta de bono</translation>
    </message>
    <message>
        <location filename="../qml/bonus/wheel_show.cpp"/>
        <source>The wheel pays %1</source>
        <translation>La ruleta paga %1</translation>
    </message>
    <message>
        <location filename="../qml/bonus/wheel_show.cpp"/>
        <source>The wheel pays one of these prizes: %1. The wider a wedge, the likelier it is.</source>
        <translation>La ruleta paga uno de estos premios: %1. Cuanto más ancho es un sector, más probable es.</translation>
    </message>
    <message>
        <location filename="../qml/bonus/wheel_show.cpp"/>
        <source>wheel</source>
        <translation>ruleta</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/CasinoField.qml"/>
        <source>Casino name</source>
        <translation>Nombre del casino</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>#%1 · %2 · bet %3</source>
        <translation>N.º %1 · %2 · apuesta %3</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>%1 on %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>%1, simulated</source>
        <translation>%1, simulado</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>ADMIN</source>
        <translation>ADMINISTRACIÓN</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <location filename="../qml/help/HelpScreen.qml"/>
        <location filename="../qml/player/button_presenters.h"/>
        <source>BACK</source>
        <translation>ATRÁS</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Bonus hits</source>
        <translation>Aciertos de bono</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <location filename="../qml/cabinet/cabinet_modes.cpp"/>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <location filename="../qml/help/HelpScreen.qml"/>
        <source>CLOSE</source>
        <translation>CERRAR</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>COPY A ROUND</source>
        <translation>COPIAR RONDA</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>EDITION</source>
        <translation>EDICIÓN</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Expected band</source>
        <translation>Banda esperada</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>HIGH SCORES</source>
        <translation>RÉCORDS</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Installed</source>
        <translation>Instalada</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>LIFT LOCK-OUT</source>
        <translation>DESBLOQUEAR</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>LOCK OUT</source>
        <translation>BLOQUEAR</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Locked out: nobody can play until the lock-out is lifted here.</source>
        <translation>Bloqueada: nadie puede jugar hasta que se desbloquee aquí.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Machine number</source>
        <translation>Número de máquina</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Money in</source>
        <translation>Ingresos</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Money out</source>
        <translation>Cobros</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>NEWER</source>
        <translation>RECIENTES</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>No rounds yet. The last %1 will be here to watch again.</source>
        <translation>Aún no hay rondas. Aquí podrás volver a ver las últimas %1.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>No wins yet. The best rounds on this machine will be listed here.</source>
        <translation>Aún no hay ganancias. Aquí aparecerán las mejores rondas de esta máquina.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>OLDER</source>
        <translation>ANTIGUAS</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Payout so far</source>
        <translation>Retorno hasta ahora</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Press a round to watch it again. Page %1 of %2.</source>
        <translation>Pulsa una ronda para volver a verla. Página %1 de %2.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Press the round to copy.</source>
        <translation>Pulsa la ronda que quieres copiar.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>RECALL</source>
        <translation>RONDAS ANTERIORES</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Round %1 is copied. Paste it into the editor's spin log.</source>
        <translation>Ronda %1 copiada. Pégala en el registro de tiradas del editor.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Rounds from now on are played on the edition that you choose, and the books record it.</source>
        <translation>Desde ahora las rondas se juegan con la edición que elijas, y los libros lo registran.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Scatter hits</source>
        <translation>Aciertos de scatter</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>The RTP is for the present bet. After many spins, 19 machines in 20 pay within the band.</source>
        <translation>El RTP es el de la apuesta actual. Tras muchas tiradas, 19 de cada 20 máquinas pagan dentro de la banda.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>The best rounds on this machine, by win ÷ stake.</source>
        <translation>Las mejores rondas de esta máquina, por ganancia ÷ apuesta total.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Theoretical RTP</source>
        <translation>RTP teórico</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Total bets</source>
        <translation>Total apostado</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>Total wins</source>
        <translation>Total ganado</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>faulty</source>
        <translation>con errores</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>no win</source>
        <translation>sin ganancia</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>won %1</source>
        <translation>ganó %1</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_books.cpp"/>
        <source>working…</source>
        <translation>calculando…</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_modes.cpp"/>
        <source>BUY</source>
        <translation>COMPRAR</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_modes.cpp"/>
        <source>Buy this for %1? Your balance is %2. It may win less than it costs.</source>
        <translation>¿Comprarlo por %1? Tu saldo es %2. Puede ganar menos de lo que cuesta.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_modes.cpp"/>
        <source>CANCEL</source>
        <translation>CANCELAR</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_modes.cpp"/>
        <source>This costs %1, and your balance is only %2.</source>
        <translation>Cuesta %1, y tu saldo es de solo %2.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_modes.cpp"/>
        <source>WAYS TO PLAY</source>
        <translation>MODOS DE JUEGO</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <location filename="../qml/player/button_presenters.h"/>
        <source>ADD CASH</source>
        <translation>INGRESAR</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>CASHED OUT</source>
        <translation>COBRADO</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>DONE</source>
        <translation>LISTO</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>FREE TOP-UP</source>
        <translation>RECARGA GRATIS</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Paid into your purse: %1</source>
        <translation>Pagado a tu monedero: %1</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Press a note or coin to feed it in. %1 are fictional money.</source>
        <translation>Pulsa un billete o una moneda para ingresarlo. %1: es dinero ficticio.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>SAVE PDF</source>
        <translation>GUARDAR PDF</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>SAVE PNG</source>
        <translation>GUARDAR PNG</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Save the voucher</source>
        <translation>Guardar el vale</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Takes</source>
        <translation>Acepta</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <location filename="../qml/lobby/LobbyPurse.qml"/>
        <source>Your purse</source>
        <translation>Tu monedero</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>Your purse has run dry. A top-up is free.</source>
        <translation>Tu monedero se ha agotado. Recargarlo es gratis.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_money.cpp"/>
        <source>voucher-%1-%2</source>
        <translation>vale-%1-%2</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>AUTOPLAY</source>
        <translation>JUEGO AUTOMÁTICO</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>All money here is fictional.</source>
        <translation>Aquí todo el dinero es ficticio.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>LOBBY</source>
        <translation>SALA</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Lose no more than</source>
        <translation>No perder más de</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <location filename="../qml/player/button_presenters.h"/>
        <source>MENU</source>
        <translation>MENÚ</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <location filename="../qml/lobby/LobbyScreen.qml"/>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Press a row to change it.</source>
        <translation>Pulsa una fila para cambiarla.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>SORRY</source>
        <translation>LO SENTIMOS</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>START</source>
        <translation>EMPEZAR</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Session time</source>
        <translation>Tiempo de sesión</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Stop after a bonus</source>
        <translation>Parar tras un bono</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Stop at a single win of</source>
        <translation>Parar con una ganancia de</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Stop when ahead by</source>
        <translation>Parar al ir ganando</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Turn the sound off</source>
        <translation>Quitar el sonido</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>Turn the sound on</source>
        <translation>Activar el sonido</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/cabinet_screens.cpp"/>
        <source>When the machine cannot do something, it says why here.</source>
        <translation>Cuando la máquina no puede hacer algo, aquí explica por qué.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/voucher_painter.cpp"/>
        <location filename="../qml/lobby/lobby_profiles.cpp"/>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/voucher_painter.cpp"/>
        <source>CASH-OUT VOUCHER</source>
        <translation>VALE DE COBRO</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/voucher_painter.cpp"/>
        <source>Fictional money. It has no cash value.</source>
        <translation>Dinero ficticio. No tiene valor en efectivo.</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/voucher_painter.cpp"/>
        <source>Machine %1 · Voucher %2</source>
        <translation>Máquina %1 · Vale %2</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/voucher_painter.cpp"/>
        <source>Voucher %1</source>
        <translation>Vale %1</translation>
    </message>
    <message>
        <location filename="../qml/cabinet/voucher_painter.cpp"/>
        <source>en</source>
        <comment>the language of the amount in words</comment>
        <extracomment>The code of this catalogue's language.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <location filename="../qml/help/HelpScreen.qml"/>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <location filename="../qml/help/HelpScreen.qml"/>
        <source>NEXT</source>
        <translation>SIGUIENTE</translation>
    </message>
    <message>
        <location filename="../qml/help/help_book.cpp"/>
        <source>No pay table yet</source>
        <translation>Aún no hay tabla de pagos</translation>
    </message>
    <message>
        <location filename="../qml/help/help_book.cpp"/>
        <source>This is the edition “%1”.</source>
        <translation>Esta es la edición «%1».</translation>
    </message>
    <message>
        <location filename="../qml/help/help_book.cpp"/>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Working out the RTP…</source>
        <translation>Calculando el RTP…</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1 collects</source>
        <translation>%1 recoge</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1 free</source>
        <translation>%1 gratis</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1 is wild and stands in for all but %2.</source>
        <translation>%1 es comodín y sustituye a todos menos a %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1 is wild and stands in for other symbols.</source>
        <translation>%1 es comodín y sustituye a otros símbolos.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1 ways to win: a symbol pays when it shows on neighbouring reels from the left, in any row, once for each way through them.</source>
        <translation>%1 formas de ganar: un símbolo paga cuando aparece en rodillos contiguos desde la izquierda, en cualquier fila, una vez por cada forma de recorrerlos.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1 “%2”</source>
        <translation>%1 «%2»</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1, anywhere</source>
        <translation>%1, en cualquier lugar</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1, from the right</source>
        <translation>%1, desde la derecha</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1, on any reels</source>
        <translation>%1, en cualquier rodillo</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1, see the rules</source>
        <translation>%1, consulta las reglas</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>%1, side by side</source>
        <translation>%1, contiguos</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>A cluster is a group of one symbol whose cells touch side to side, or above and below. It pays by its size.</source>
        <translation>Un clúster es un grupo de un mismo símbolo cuyas casillas se tocan por los lados, o por arriba y abajo. Paga según su tamaño.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>A combination needs at least one of its own symbols.</source>
        <translation>Una combinación necesita al menos uno de sus propios símbolos.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>A reel that stops between two symbols shows nothing that counts.</source>
        <translation>Un rodillo que para entre dos símbolos no muestra nada que cuente.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>A spin now costs %1, and every amount on these pages is for that bet. All wins of a spin add up.</source>
        <translation>Una tirada cuesta ahora %1, y todos los importes de estas páginas son para esa apuesta. Todas las ganancias de una tirada se suman.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>A symbol pays when it shows on neighbouring reels from the left, in any row, once for each way through them.</source>
        <translation>Un símbolo paga cuando aparece en rodillos contiguos desde la izquierda, en cualquier fila, una vez por cada forma de recorrerlos.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Any mix</source>
        <translation>Cualquier mezcla</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Betting</source>
        <translation>Apostar</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Counted after every fall, and bursting too: %1.</source>
        <translation>Se cuentan tras cada caída y también estallan: %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Counted once, after the last fall: %1.</source>
        <translation>Se cuentan una vez, tras la última caída: %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Each line in play pays its highest win.</source>
        <translation>Cada línea en juego paga su mayor ganancia.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Each line in play pays the combination that is worth most before wild multipliers.</source>
        <translation>Cada línea en juego paga la combinación que más vale antes de los multiplicadores de comodín.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Each line in play pays the fitting combination that comes last in the pay table.</source>
        <translation>Cada línea en juego paga la última combinación de la tabla de pagos que encaje.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Every cell is drawn on its own.</source>
        <translation>Cada casilla se sortea por separado.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Every wild on a winning line counts, whether or not it helps.</source>
        <translation>Cuenta cada comodín de una línea ganadora, ayude o no.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>It expands to fill its reel.</source>
        <translation>Se expande hasta llenar su rodillo.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>It multiplies a win by %1.</source>
        <translation>Multiplica la ganancia por %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Kinds of spin</source>
        <translation>Tipos de tirada</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Lines pay from the left, unless the pay table says otherwise.</source>
        <translation>Las líneas pagan desde la izquierda, salvo que la tabla de pagos diga otra cosa.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>More can be won while they play.</source>
        <translation>Se pueden ganar más mientras se juegan.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>More combinations pay from a bet of %1.</source>
        <translation>A partir de una apuesta de %1 pagan más combinaciones.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>No more than %1 can be won in one round.</source>
        <translation>No se pueden ganar más de %1 en una ronda.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Of several wilds, only the highest multiplier counts.</source>
        <translation>Con varios comodines, solo cuenta el multiplicador más alto.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>One after another, these wins pay %1; the last multiplier stays.</source>
        <translation>Una tras otra, estas ganancias pagan %1; el último multiplicador se mantiene.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Symbols marked “anywhere” count wherever they show.</source>
        <translation>Los símbolos marcados con «en cualquier lugar» cuentan dondequiera que aparezcan.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>The money is fictional.</source>
        <translation>El dinero es ficticio.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>The multipliers of several wilds are added up, a plain wild counting as 1.</source>
        <translation>Los multiplicadores de varios comodines se suman, y un comodín simple cuenta como 1.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>The multipliers of several wilds are multiplied together.</source>
        <translation>Los multiplicadores de varios comodines se multiplican entre sí.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Their symbols do not burst or fall.</source>
        <translation>Sus símbolos no estallan ni caen.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Their wins pay %1.</source>
        <translation>Sus ganancias pagan %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>They cannot be won again while they play.</source>
        <translation>No se pueden volver a ganar mientras se juegan.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>They cost nothing and play at the same bet and lines.</source>
        <translation>No cuestan nada y se juegan con la misma apuesta y las mismas líneas.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>They have their own pay table.</source>
        <translation>Tienen su propia tabla de pagos.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>They have their own reels.</source>
        <translation>Tienen sus propios rodillos.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>This does not apply to them: “%1”</source>
        <translation>Esto no se les aplica: «%1»</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Unless you have changed them in the options: Space spins or stops. Up and Down change the bet, Left and Right the lines. H opens these pages, C adds cash, X cashes out and Escape opens the menu.</source>
        <translation>Salvo que las hayas cambiado en las opciones: Espacio gira o para. Arriba y Abajo cambian la apuesta; Izquierda y Derecha, las líneas. H abre estas páginas, C ingresa efectivo, X cobra y Esc abre el menú.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Wilds</source>
        <translation>Comodines</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Wilds do not stand in for symbols that pay anywhere.</source>
        <translation>Los comodines no sustituyen a los símbolos que pagan en cualquier lugar.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Winning</source>
        <translation>Ganar</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Winning symbols burst, those above them fall, and new ones fill the gaps, until nothing wins.</source>
        <translation>Los símbolos ganadores estallan, los de encima caen y otros nuevos llenan los huecos, hasta que nada gana.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>Wins also count from the right; one that uses every reel pays once.</source>
        <translation>Las ganancias también cuentan desde la derecha; la que usa todos los rodillos paga una vez.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>all values</source>
        <translation>todos los valores</translation>
    </message>
    <message>
        <location filename="../qml/help/help_content.cpp"/>
        <source>bonus</source>
        <translation>bono</translation>
    </message>
    <message>
        <location filename="../qml/help/help_returns.cpp"/>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>RTP unknown</source>
        <translation>RTP desconocido</translation>
    </message>
    <message>
        <location filename="../qml/help/help_returns.cpp"/>
        <source>The RTP is %1%.</source>
        <translation>El RTP es del %1 %.</translation>
    </message>
    <message>
        <location filename="../qml/help/help_returns.cpp"/>
        <source>The RTP is about %1% (± %2), by simulation.</source>
        <translation>El RTP es de cerca del %1 % (± %2), por simulación.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 from %2</source>
        <translation>%1 desde %2</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 spreads to the cells this far to its right and below it: %2.</source>
        <translation>%1 se extiende a las casillas que están a esta distancia a su derecha y por debajo: %2.</translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 stays for the round's next spin, and walks %n reel(s) to the left.</source>
        <translation><numerusform>%1 se queda para la siguiente tirada de la ronda y avanza %n rodillo a la izquierda.</numerusform><numerusform>%1 se queda para la siguiente tirada de la ronda y avanza %n rodillos a la izquierda.</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 stays for the round's next spin, and walks %n reel(s) to the right.</source>
        <translation><numerusform>%1 se queda para la siguiente tirada de la ronda y avanza %n rodillo a la derecha.</numerusform><numerusform>%1 se queda para la siguiente tirada de la ronda y avanza %n rodillos a la derecha.</numerusform></translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1 sticks in its place for the round's next spin.</source>
        <translation>%1 se queda en su sitio para la siguiente tirada de la ronda.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1% of the spins are different.</source>
        <translation>El %1 % de las tiradas son distintas.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%1% of the spins are “%2” spins.</source>
        <translation>El %1 % de las tiradas son tiradas «%2».</translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>%n free spin(s)</source>
        <translation><numerusform>%n tirada gratis</numerusform><numerusform>%n tiradas gratis</numerusform></translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>A jackpot's pot is paid on top.</source>
        <translation>El bote de un jackpot se paga aparte.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>A round pays at most %1, and ends when it gets there.</source>
        <translation>Una ronda paga como mucho %1, y termina al llegar ahí.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>At %1 the meter gives %2.</source>
        <translation>Al llegar a %1, el contador da %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Each %1 collects the amounts shown on all of %2.</source>
        <translation>Cada %1 recoge los importes que muestran todos los %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Each %1 turns into one of %2.</source>
        <translation>Cada %1 se convierte en uno de %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Each step adds %1 to the multiplier of later wins.</source>
        <translation>Cada paso suma %1 al multiplicador de las ganancias posteriores.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Every %1 on a reel turns into the same one of %2.</source>
        <translation>Todos los %1 de un rodillo se convierten en el mismo de %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Every %1 turns into the same one of %2.</source>
        <translation>Todos los %1 se convierten en el mismo de %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>For %1, a round begins with %2 in place of a spin.</source>
        <translation>Por %1, una ronda empieza con %2 en lugar de una tirada.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>In every spin, each reel shows %1 rows, for up to %2 ways to win.</source>
        <translation>En cada tirada, cada rodillo muestra %1 filas, para hasta %2 formas de ganar.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>In every spin, each reel shows %1 rows.</source>
        <translation>En cada tirada, cada rodillo muestra %1 filas.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>It lands only on reels %1.</source>
        <translation>Solo cae en los rodillos %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>It multiplies later wins: %1.</source>
        <translation>Multiplica las ganancias posteriores: %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Once the reels stop, %1 fills %2 of them.</source>
        <translation>Al parar los rodillos, %1 llena %2 de ellos.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Once the reels stop, %1 flies onto %2 of the cells.</source>
        <translation>Al parar los rodillos, %1 vuela a %2 de las casillas.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>One of %1 is drawn as the round's special symbol. After the other wins it expands, and pays on every line in play for the number of reels that show it, side by side or not.</source>
        <translation>Uno de %1 se sortea como símbolo especial de la ronda. Tras las demás ganancias se expande y paga en cada línea en juego por el número de rodillos que lo muestran, estén juntos o no.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Starts with %1 or more %2.</source>
        <translation>Empieza con %1 o más %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Starts with %1 or more of %2 anywhere.</source>
        <translation>Se inicia con %1 o más de %2 en cualquier lugar.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Starts with a combination that is marked in the pay table.</source>
        <translation>Empieza con una combinación marcada en la tabla de pagos.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Starts with each win of %1 or more of %2.</source>
        <translation>Empieza con cada ganancia de %1 o más de %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>The meter starts each round at 0, and after each spin rises by the number of %1.</source>
        <translation>El contador empieza cada ronda en 0 y tras cada tirada sube según el número de %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>The meter starts each round at 0, and rises by 1 after each spin.</source>
        <translation>El contador empieza cada ronda en 0 y sube 1 tras cada tirada.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>The meter starts each round at 0, and rises by 1 each time the reels show a win.</source>
        <translation>El contador empieza cada ronda en 0 y sube 1 cada vez que los rodillos muestran una ganancia.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>The pay table counts %1.</source>
        <translation>La tabla de pagos cuenta %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>These multipliers do not apply to the wins of %1.</source>
        <translation>Estos multiplicadores no se aplican a las ganancias de %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>This is read when the spin is over, and applies to all its wins.</source>
        <translation>Se lee al acabar la tirada y vale para todas sus ganancias.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>While this is switched on, spins cost %1.</source>
        <translation>Mientras esté activado, las tiradas cuestan %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Wins are multiplied by each value on the %1.</source>
        <translation>Las ganancias se multiplican por cada valor de las %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Wins are multiplied by the number of %1: %2.</source>
        <translation>Las ganancias se multiplican según el número de %1: %2.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>Wins are multiplied by the sum of the values on the %1.</source>
        <translation>Las ganancias se multiplican por la suma de los valores de las %1.</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>cells with %1</source>
        <translation>casillas con %1</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>in a row from the left</source>
        <translation>seguidos desde la izquierda</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>not counting stuck ones</source>
        <translation>sin contar los fijos</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>on reels %1</source>
        <translation>en los rodillos %1</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>reels full of %1</source>
        <translation>rodillos llenos de %1</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>reels with %1</source>
        <translation>rodillos con %1</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>side by side</source>
        <translation>juntos</translation>
    </message>
    <message>
        <location filename="../qml/help/mechanic_help.cpp"/>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <location filename="../qml/lobby/ArcadeSwitch.qml"/>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <location filename="../qml/lobby/ArcadeSwitch.qml"/>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyCard.qml"/>
        <source>Feed a note into %1 and play</source>
        <translation>Meter un billete en %1 y jugar</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyCard.qml"/>
        <source>Feed in a note and play</source>
        <translation>Meter un billete y jugar</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyCard.qml"/>
        <source>Play %1</source>
        <translation>Jugar a %1</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyCard.qml"/>
        <source>Take %1 off the list</source>
        <translation>Quitar %1 de la lista</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyCard.qml"/>
        <source>Theme of %1</source>
        <translation>Tema de %1</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyMinefield.qml"/>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyOpenTile.qml"/>
        <source>Bring your own machine</source>
        <translation>Trae tu propia máquina</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyOpenTile.qml"/>
        <source>Open a .reel file, or drop a file or a folder on this window.</source>
        <translation>Abre un archivo .reel, o suelta un archivo o una carpeta en esta ventana.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyProfileDialog.qml"/>
        <source>%1 (playing)</source>
        <translation>%1 (jugando)</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyProfileDialog.qml"/>
        <source>Each profile has its own purse and its own balance in every machine.</source>
        <translation>Cada perfil tiene su propio monedero y su propio saldo en cada máquina.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyProfileDialog.qml"/>
        <source>New profile</source>
        <translation>Nuevo perfil</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyProfileDialog.qml"/>
        <source>Rename mine</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyProfileDialog.qml"/>
        <source>Type a name</source>
        <translation>Escribe un nombre</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyProfileDialog.qml"/>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyPurse.qml"/>
        <source>Free top-up</source>
        <translation>Recarga gratis</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyPurse.qml"/>
        <source>No profile is open. Choose one to play.</source>
        <translation>No hay ningún perfil abierto. Elige uno para jugar.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyPurse.qml"/>
        <source>Purse</source>
        <translation>Monedero</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyPurse.qml"/>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyScreen.qml"/>
        <source>Choose a profile</source>
        <translation>Elegir un perfil</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyScreen.qml"/>
        <source>Drop it here to play</source>
        <translation>Suéltalo aquí para jugar</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyScreen.qml"/>
        <source>Just for fun: all the money here is fictional.</source>
        <translation>Solo por diversión: aquí todo el dinero es ficticio.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyScreen.qml"/>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <location filename="../qml/lobby/LobbyScreen.qml"/>
        <source>Profile: %1</source>
        <translation>Perfil: %1</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>%1, first key: %2</source>
        <translation>%1, primera tecla: %2</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>%1, second key: %2</source>
        <translation>%1, segunda tecla: %2</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>Choose a slot to change its key.</source>
        <translation>Elige una casilla para cambiar su tecla.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>Press a key</source>
        <translation>Pulsa una tecla</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>Press the new key. Backspace clears the slot, and Escape cancels.</source>
        <translation>Pulsa la nueva tecla. Retroceso vacía la casilla y Esc cancela.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>Reset keys</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>Tab, Escape and keys such as Shift are reserved. Press another key.</source>
        <translation>Tab, Esc y teclas como Mayús están reservadas. Pulsa otra.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsKeys.qml"/>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Display</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Effects volume</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Move it here</source>
        <translation>Moverla aquí</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Music volume</source>
        <translation>Música</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Reduced motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Swap the two keys</source>
        <translation>Intercambiarlas</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>That key is taken</source>
        <translation>Esa tecla está ocupada</translation>
    </message>
    <message>
        <location filename="../qml/lobby/OptionsScreen.qml"/>
        <source>Window size</source>
        <translation>Tamaño de ventana</translation>
    </message>
    <message>
        <location filename="../qml/lobby/arcade.cpp"/>
        <source>%1 is not a file on this computer.</source>
        <translation>%1 no es un archivo de este equipo.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/arcade.cpp"/>
        <location filename="../qml/lobby/arcade_window.cpp"/>
        <source>This machine cannot be played</source>
        <translation>No se puede jugar a esta máquina</translation>
    </message>
    <message>
        <location filename="../qml/lobby/arcade_window.cpp"/>
        <source>This profile cannot play now</source>
        <translation>Este perfil no puede jugar ahora</translation>
    </message>
    <message>
        <location filename="../qml/lobby/key_bindings.cpp"/>
        <source>%1 is already the key for “%2”. Use it for “%3” instead?</source>
        <translation>%1 ya es la tecla de «%2». ¿Usarla para «%3»?</translation>
    </message>
    <message>
        <location filename="../qml/lobby/languages.cpp"/>
        <source>English</source>
        <comment>this catalogue's language</comment>
        <translation>Español (traducido por IA)</translation>
    </message>
    <message>
        <location filename="../qml/lobby/lobby_profiles.cpp"/>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <location filename="../qml/lobby/lobby_profiles.cpp"/>
        <source>Start this profile afresh</source>
        <translation>Empezar este perfil de cero</translation>
    </message>
    <message>
        <location filename="../qml/lobby/lobby_profiles.cpp"/>
        <source>The damaged file is kept as %1.</source>
        <translation>El archivo dañado se conserva como %1.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/lobby_profiles.cpp"/>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>%1 %2 in the machine</source>
        <translation>%1 %2 en la máquina</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>A round is unfinished</source>
        <translation>Hay una ronda sin terminar</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Files gone or faulty: plays as last time</source>
        <translation>Archivos ausentes o con errores: se juega como antes</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>High volatility (%1)</source>
        <translation>Volatilidad alta (%1)</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Low volatility (%1)</source>
        <translation>Volatilidad baja (%1)</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Medium volatility (%1)</source>
        <translation>Volatilidad media (%1)</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>RTP %1%</source>
        <translation>RTP %1 %</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>RTP %1%, simulated</source>
        <translation>RTP %1 %, simulado</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>This machine cannot be played. Open it to see why.</source>
        <translation>No se puede jugar a esta máquina. Ábrela para ver por qué.</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Top win %1× the stake</source>
        <translation>Ganancia máxima: %1× la apuesta total</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Top win %1× the stake or more</source>
        <translation>Ganancia máxima: %1× la apuesta total o más</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Top win %1× the stake, %2</source>
        <translation>Ganancia máxima: %1× la apuesta total, %2</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Top win unbounded</source>
        <translation>Ganancia máxima ilimitada</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Top win unbounded; 100× or more comes %1</source>
        <translation>Ganancia máxima ilimitada; 100× o más: %1</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>Very high volatility (%1)</source>
        <translation>Volatilidad muy alta (%1)</translation>
    </message>
    <message>
        <location filename="../qml/lobby/shelf_entry.cpp"/>
        <source>about %1</source>
        <translation>cerca de %1</translation>
    </message>
    <message>
        <location filename="../qml/play/autoplay.cpp"/>
        <source>Autoplay has finished</source>
        <translation>El juego automático ha terminado</translation>
    </message>
    <message>
        <location filename="../qml/play/autoplay.cpp"/>
        <source>Autoplay stopped after a bonus</source>
        <translation>Juego automático detenido tras un bono</translation>
    </message>
    <message>
        <location filename="../qml/play/autoplay.cpp"/>
        <source>Autoplay stopped after a large win</source>
        <translation>Juego automático detenido tras una gran ganancia</translation>
    </message>
    <message>
        <location filename="../qml/play/autoplay.cpp"/>
        <source>Autoplay stopped at your gain limit</source>
        <translation>Juego automático detenido en tu límite de ganancias</translation>
    </message>
    <message>
        <location filename="../qml/play/autoplay.cpp"/>
        <source>Autoplay stopped at your loss limit</source>
        <translation>Juego automático detenido en tu límite de pérdidas</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Add cash</source>
        <translation>Ingresar efectivo</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Admin screen</source>
        <translation>Administración</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Cash out or quit</source>
        <translation>Cobrar o salir</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Fast mode</source>
        <translation>Modo rápido</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Fewer lines</source>
        <translation>Menos líneas</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Lower the bet</source>
        <translation>Bajar la apuesta</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>More lines</source>
        <translation>Más líneas</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Raise the bet</source>
        <translation>Subir la apuesta</translation>
    </message>
    <message>
        <location filename="../qml/play/preferences.cpp"/>
        <source>Spin or stop</source>
        <translation>Girar o parar</translation>
    </message>
    <message>
        <location filename="../qml/play/session.cpp"/>
        <source>Mend the machine's faults to play it</source>
        <translation>Corrige los problemas de la máquina para jugar</translation>
    </message>
    <message>
        <location filename="../qml/play/session.cpp"/>
        <source>the forced draw %1 is outside 0 to %2</source>
        <translation>el sorteo forzado %1 no está entre 0 y %2</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>AUTO</source>
        <translation>AUTO</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>BET</source>
        <translation>APUESTA</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>CASH OUT</source>
        <translation>COBRAR</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>FAST</source>
        <translation>RÁPIDO</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>FAST ✓</source>
        <translation>RÁPIDO ✓</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>LINE</source>
        <translation>LÍNEA</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>LINES</source>
        <translation>LÍNEAS</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>PAYS</source>
        <translation>PAGOS</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>QUIT</source>
        <translation>SALIR</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>SPIN</source>
        <translation>GIRAR</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>STOP</source>
        <translation>PARAR</translation>
    </message>
    <message>
        <location filename="../qml/player/button_presenters.h"/>
        <source>■ %1</source>
        <translation>■ %1</translation>
    </message>
    <message>
        <location filename="../qml/player/mechanic_presenters.h"/>
        <source>BUY %1</source>
        <translation>COMPRAR %1</translation>
    </message>
    <message>
        <location filename="../qml/player/mechanic_presenters.h"/>
        <source>MODES</source>
        <translation>MODOS</translation>
    </message>
    <message>
        <location filename="../qml/player/mechanic_presenters.h"/>
        <source>OFF · %1</source>
        <translation>NO · %1</translation>
    </message>
    <message>
        <location filename="../qml/player/mechanic_presenters.h"/>
        <source>ON · %1</source>
        <translation>SÍ · %1</translation>
    </message>
    <message>
        <location filename="../qml/player/mechanic_presenters.h"/>
        <source>SPECIAL</source>
        <translation>ESPECIAL</translation>
    </message>
    <message>
        <location filename="../qml/player/mechanic_presenters.h"/>
        <source>WAYS</source>
        <translation>FORMAS</translation>
    </message>
    <message>
        <location filename="../qml/player/poses.cpp"/>
        <source>BONUS</source>
        <translation>BONO</translation>
    </message>
    <message>
        <location filename="../qml/player/poses.cpp"/>
        <source>Line win</source>
        <translation>Ganancia de línea</translation>
    </message>
    <message>
        <location filename="../qml/player/poses.cpp"/>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Scatter win</source>
        <translation>Premio scatter</translation>
    </message>
    <message>
        <location filename="../qml/player/poses.cpp"/>
        <location filename="../qml/player/rehearsal.cpp"/>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Total win</source>
        <translation>Premio total</translation>
    </message>
    <message>
        <location filename="../qml/player/poses.cpp"/>
        <location filename="../qml/show/win_show.cpp"/>
        <source>You won %1</source>
        <translation>Has ganado %1</translation>
    </message>
    <message>
        <location filename="../qml/player/poses.cpp"/>
        <source>this machine has no screen %1; it has %2</source>
        <translation>esta máquina no tiene la pantalla %1; tiene %2</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>FORCED</source>
        <translation>FORZADA</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>REPLAY OF ROUND %1</source>
        <translation>REPETICIÓN DE LA RONDA %1</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>That edition is faulty, and cannot be played.</source>
        <translation>Esa edición tiene errores y no se puede jugar.</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>That win passed the machine's maximum balance, and has been paid in full.</source>
        <translation>Esa ganancia superó el saldo máximo de la máquina y se ha pagado entera.</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>The balance is above this machine's maximum.</source>
        <translation>El saldo supera el máximo de esta máquina.</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>The edition can be changed only between rounds.</source>
        <translation>La edición solo se puede cambiar entre rondas.</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>The edition “%1” is gone or faulty, so this machine plays its own maths. The admin screen chooses another.</source>
        <translation>La edición «%1» falta o tiene errores, así que esta máquina juega su versión base. En la pantalla de administración se elige otra.</translation>
    </message>
    <message>
        <location filename="../qml/player/seat.cpp"/>
        <source>This machine has changed its currency.</source>
        <translation>Esta máquina ha cambiado de moneda.</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>Add cash to play</source>
        <translation>Ingresa efectivo para jugar</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>FREE SPINS</source>
        <translation>TIRADAS GRATIS</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>Locked out. Lift it on the admin screen</source>
        <translation>Bloqueada. Desbloquéala en Administración</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>Lower the bet or add cash</source>
        <translation>Baja la apuesta o ingresa efectivo</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>Net in %1 min</source>
        <translation>Neto en %1 min</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>Press Spin or %1 to play</source>
        <translation>Pulsa Girar o %1 para jugar</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>Press Spin to play</source>
        <translation>Pulsa Girar para jugar</translation>
    </message>
    <message>
        <location filename="../qml/player/text_presenters.h"/>
        <source>TOTAL WON</source>
        <translation>TOTAL GANADO</translation>
    </message>
    <message>
        <location filename="../qml/show/cell_show.cpp"/>
        <source>The special symbol</source>
        <translation>El símbolo especial</translation>
    </message>
    <message>
        <location filename="../qml/show/director.cpp"/>
        <source>Checking the bonus…</source>
        <translation>Comprobando el bono…</translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/show/feature_show.cpp"/>
        <source>%n FREE SPIN(S)</source>
        <translation><numerusform>%n TIRADA GRATIS</numerusform><numerusform>%n TIRADAS GRATIS</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/show/feature_show.cpp"/>
        <source>%n round(s)</source>
        <translation><numerusform>%n ronda</numerusform><numerusform>%n rondas</numerusform></translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/show/feature_show.cpp"/>
        <source>+%n FREE SPIN(S)</source>
        <translation><numerusform>+%n TIRADA GRATIS</numerusform><numerusform>+%n TIRADAS GRATIS</numerusform></translation>
    </message>
    <message>
        <location filename="../qml/show/feature_show.cpp"/>
        <source>MAXIMUM WIN</source>
        <translation>GANANCIA MÁXIMA</translation>
    </message>
    <message>
        <location filename="../qml/show/feature_show.cpp"/>
        <source>The round ends at %1</source>
        <translation>La ronda termina en %1</translation>
    </message>
    <message numerus="yes">
        <location filename="../qml/show/feature_show.cpp"/>
        <source>won in %n free spin(s)</source>
        <translation><numerusform>ganados en %n tirada gratis</numerusform><numerusform>ganados en %n tiradas gratis</numerusform></translation>
    </message>
    <message>
        <location filename="../qml/show/feature_show.cpp"/>
        <source>won in the bonus</source>
        <translation>ganados en el bono</translation>
    </message>
    <message>
        <location filename="../qml/show/meter_reading.cpp"/>
        <source>%1 more to %2</source>
        <translation>%1 más para %2</translation>
    </message>
    <message>
        <location filename="../qml/show/meter_reading.cpp"/>
        <source>next %1</source>
        <translation>luego %1</translation>
    </message>
    <message>
        <location filename="../qml/show/meter_reading.cpp"/>
        <source>top level</source>
        <translation>nivel máximo</translation>
    </message>
    <message>
        <location filename="../qml/show/spin_show.cpp"/>
        <source>%1 wins pay %2</source>
        <translation>%1 ganancias pagan %2</translation>
    </message>
    <message>
        <location filename="../qml/show/spin_show.cpp"/>
        <source>Multiplied %1</source>
        <translation>Multiplicado %1</translation>
    </message>
    <message>
        <location filename="../qml/show/spin_show.cpp"/>
        <source>Multiplied %1, this spin pays %2</source>
        <translation>Multiplicada %1, esta tirada paga %2</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1 expands and pays %2 over all the lines</source>
        <translation>%1 se expande y paga %2 en todas las líneas</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1 of the stake came back</source>
        <translation>Recuperas %1 de lo apostado</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1 pays %2</source>
        <translation>%1 paga %2</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1 pays %2 and starts the bonus</source>
        <translation>%1 paga %2 e inicia el bono</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1 starts the bonus</source>
        <translation>%1 inicia el bono</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1 × %2 collects %3</source>
        <translation>%1 × %2 recoge %3</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>%1, %2 ways, pays %3</source>
        <translation>%1, %2 formas, paga %3</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Cluster of %1 pays %2</source>
        <translation>Clúster de %1 paga %2</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Cluster win</source>
        <translation>Premio clúster</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Collected</source>
        <translation>Recogido</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Line %1 win</source>
        <translation>Premio línea %1</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Line %1: %2 pays %3</source>
        <translation>Línea %1: %2 paga %3</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Special win</source>
        <translation>Ganancia especial</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>Ways win</source>
        <translation>Premio formas</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>You won %1: the round reached its maximum win</source>
        <translation>Has ganado %1: la ronda alcanzó su ganancia máxima</translation>
    </message>
    <message>
        <location filename="../qml/show/win_show.cpp"/>
        <source>wild</source>
        <translation>comodín</translation>
    </message>
</context>
</TS>

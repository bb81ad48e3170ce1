<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-reelwright-machine">
    <comment>Reelwright slot machine</comment>
    <comment xml:lang="de">Reelwright-Spielautomat</comment>
    <comment xml:lang="es">tragaperras de Reelwright</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.reel"/>
  </mime-type>
</mime-info>

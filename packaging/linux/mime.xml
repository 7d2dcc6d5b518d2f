<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-replay">
    <comment>Parlour replay</comment>
    <comment xml:lang="de">Parlour-Wiederholung</comment>
    <comment xml:lang="es">repetición de Parlour</comment>
    <comment xml:lang="fr">rediffusion Parlour</comment>
    <comment xml:lang="nl">Parlour-herhaling</comment>
    <sub-class-of type="application/json"/>
    <icon name="parlour"/>
    <glob pattern="*.parlour"/>
  </mime-type>
</mime-info>

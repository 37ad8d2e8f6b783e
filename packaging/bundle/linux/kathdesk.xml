<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kathdesk">
    <comment>kathdesk project</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="kathdesk"/>
    <glob pattern="*.kathdesk"/>
  </mime-type>
  <mime-type type="text/x-conllu">
    <comment>CoNLL-U treebank</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.conllu"/>
  </mime-type>
</mime-info>

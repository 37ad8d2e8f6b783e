@echo off
rem Adds kathdesk to this user's Start menu, and opens .kathdesk files with it.
setlocal
set "PROGRAM=%~dp0kathdesk-window.exe"
set "CLASSES=HKCU\Software\Classes"
reg add "%CLASSES%\.kathdesk" /ve /d "kathdesk.project" /f || exit /b 1
reg add "%CLASSES%\.conllu\OpenWithProgids" /v "kathdesk.project" /f || exit /b 1
reg add "%CLASSES%\kathdesk.project" /ve /d "kathdesk project" /f || exit /b 1
reg add "%CLASSES%\kathdesk.project\DefaultIcon" /ve /d "\"%PROGRAM%\",0" /f || exit /b 1
reg add "%CLASSES%\kathdesk.project\shell\open\command" /ve /d "\"%PROGRAM%\" \"%%1\"" /f || exit /b 1
powershell -NoProfile -Command "$link = (New-Object -ComObject WScript.Shell).CreateShortcut([Environment]::GetFolderPath('Programs') + '\kathdesk.lnk'); $link.TargetPath = $env:PROGRAM; $link.Save()"

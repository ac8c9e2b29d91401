@echo off
rem Double-click to open the hermes-fix wizard. It runs on the Node in this folder.
setlocal
chcp 65001 >nul
rem Opened inside the zip, this file is copied out alone.
if not exist "%~dp0node\node.exe" goto still_zipped
"%~dp0node\node.exe" "%~dp0app\dist\hermes-fix.cjs" %*
set "status=%errorlevel%"
goto end

:still_zipped
echo Right-click the zip and choose Extract All, then open this file in the new folder.
echo 請在 zip 檔上按右鍵，選擇「解壓縮全部」，再開啟新資料夾中的這個檔案。
echo 请右键单击 zip 文件，选择“全部解压缩”，再打开新文件夹中的这个文件。
set "status=1"

:end
rem A double-click gives no arguments, and its window closes as soon as we end.
if "%~1"=="" pause
exit /b %status%

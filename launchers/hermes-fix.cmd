@echo off
rem Windows: double-click to open the hermes-fix wizard. It works from the project's folder, or anywhere once installed.
setlocal
chcp 65001 >nul
rem Or the bare name below would start this very file again.
set "NoDefaultCurrentDirectoryInExePath=1"
set "project=%~dp0.."

where node >nul 2>nul || goto no_node
if exist "%project%\dist\hermes-fix.cjs" if exist "%project%\node_modules" goto built
if exist "%project%\playbooks\level-1.yaml" if exist "%project%\package-lock.json" goto first_run
call hermes-fix %*
goto end

:built
node "%project%\dist\hermes-fix.cjs" %*
goto end

:first_run
pushd "%project%"
call npm ci && call npm start --silent -- %*
goto end

:no_node
echo hermes-fix needs Node.js 22 or newer. Install it from https://nodejs.org and open this file again.
echo 請先到 https://nodejs.org 安裝 Node.js，再重新開啟這個檔案。
echo 请先到 https://nodejs.org 安装 Node.js，再重新打开这个文件。

:end
set "status=%errorlevel%"
pause
exit /b %status%

@echo off
rem Windows: double-click to open the hermes-fix wizard. It works from the project's folder, or anywhere once installed.
setlocal
chcp 65001 >nul
rem Or the bare name below would start this very file again.
set "NoDefaultCurrentDirectoryInExePath=1"
set "project=%~dp0.."

rem The first Node that is new enough: the user's own, or else one that Hermes installed.
set "node="
set "candidate=node.exe"
call :try_node
if defined HERMES_HOME set "root=%HERMES_HOME%" & call :try_hermes
set "root=%LOCALAPPDATA%\hermes" & call :try_hermes
set "root=%USERPROFILE%\.hermes" & call :try_hermes
if not defined node goto no_node

if exist "%project%\dist\hermes-fix.cjs" if exist "%project%\node_modules" goto built
if exist "%project%\playbooks\level-1.yaml" if exist "%project%\package-lock.json" goto first_run
call hermes-fix %*
goto end

:first_run
rem For npm alone: the commands that hermes-fix prints go by the user's own PATH.
setlocal
if not "%node%"=="node.exe" for %%n in ("%node%") do set "PATH=%%~dpn;%PATH%"
pushd "%project%"
call npm ci 1>&2
if not errorlevel 1 call npm run --silent bundle 1>&2
if errorlevel 1 goto end
popd
endlocal

:built
"%node%" "%project%\dist\hermes-fix.cjs" %*
goto end

:try_hermes
set "candidate=%root%\node\node.exe"
if exist "%candidate%" call :try_node
if not exist "%root%\tools" exit /b
pushd "%root%\tools"
for /d %%d in (node-*) do (
  set "candidate=%%~fd\node.exe"
  call :try_node
)
popd
exit /b

:try_node
if defined node exit /b
"%candidate%" -e "process.exit(process.versions.node.localeCompare('26', 'en', {numeric: true}) === -1 ? 1 : 0)" >nul 2>nul
if "%errorlevel%"=="0" set "node=%candidate%"
exit /b

:no_node
echo hermes-fix needs Node.js 26 or newer. Install it from https://nodejs.org and open this file again.
echo 請先到 https://nodejs.org 安裝 Node.js 26 以上版本，再重新開啟這個檔案。
echo 请先到 https://nodejs.org 安装 Node.js 26 或更高版本，再重新打开这个文件。
cmd /d /c exit 1

:end
set "status=%errorlevel%"
rem A double-click gives no arguments, and its window closes as soon as we end.
if "%~1"=="" pause
exit /b %status%

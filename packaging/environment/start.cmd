@echo off
rem Finds a Python, which does all the rest.
setlocal DisableDelayedExpansion
set "check=import sys; sys.exit(sys.version_info < (3, 9))"
set "found="
if defined PYTHON "%PYTHON%" -c "%check%" >nul 2>&1 && set found="%PYTHON%"
if not defined found py -3 -c "%check%" >nul 2>&1 && set "found=py -3"
if not defined found python -c "%check%" >nul 2>&1 && set "found=python"
if defined found goto start
echo ThatPhoto needs Python 3.9 or later to set itself up. Run this, then try again: 1>&2
echo     winget install Python.Python.3.13 1>&2
set "status=1"
goto failed

:start
%found% -E "%~dp0." %*
set "status=%errorlevel%"
if "%status%"=="0" exit /b 0

:failed
rem After a double click the console would close before the reason can be read.
if "%~1%~2"=="run" pause 1>&2
exit /b %status%

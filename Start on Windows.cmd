@echo off
rem Double-click this file to start Roundkeeper. Arguments go to `roundkeeper start`.
setlocal
title Roundkeeper
if not exist "%~dp0scripts\windows.py" goto packed

rem Each is run, not looked for: Windows has a python.exe that only advertises the Store.
set "FOUND="
if defined PYTHON call :try "%PYTHON%"
call :try "%~dp0.venv\Scripts\python.exe"
call :try py
call :try python
if not defined FOUND goto missing

"%FOUND%" "%~dp0scripts\windows.py" start %*
if "%errorlevel%"=="0" exit /b 0
echo.
echo Roundkeeper has stopped, for the reason above.
goto hold

:try
if defined FOUND exit /b 0
"%~1" -c "import sys; sys.exit(42 * (sys.version_info >= (3, 11)))" >nul 2>nul
if "%errorlevel%"=="42" set "FOUND=%~1"
exit /b 0

:packed
echo This file needs the rest of its folder. If it is in a ZIP file, choose Extract All first.
goto hold

:missing
echo Roundkeeper needs Python 3.11 or newer, and this computer does not have it.
echo Install it from https://www.python.org/downloads/ and then double-click this file again.

:hold
pause
exit /b 1

@echo off
rem Starts Roundkeeper with demo events. Arguments go to `roundkeeper demo`.
setlocal
if not defined PYTHON set "PYTHON=python"
if "%PYTHON%"=="python" for %%p in (py.exe) do if not "%%~$PATH:p"=="" set "PYTHON=py"
"%PYTHON%" "%~dp0windows.py" demo %*
exit /b %errorlevel%

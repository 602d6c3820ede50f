@echo off
rem Runs the tests. Arguments go to pytest.
setlocal
if not defined PYTHON set "PYTHON=python"
if "%PYTHON%"=="python" for %%p in (py.exe) do if not "%%~$PATH:p"=="" set "PYTHON=py"
"%PYTHON%" "%~dp0windows.py" test %*
exit /b %errorlevel%

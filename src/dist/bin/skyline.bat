@echo off
rem Runs an unpacked Skyline, on its own Java if it came with one.
setlocal DisableDelayedExpansion

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if exist "%~dp0..\runtime\bin\java.exe" set "java=%~dp0..\runtime\bin\java.exe"

rem The answer is like: openjdk full version "17.0.2+8". Java 8 calls itself 1.8.
rem Without "call", cmd would strip the quotes from a path that holds a bracket.
set "version=0"
for /f "tokens=2,4 delims=.+- " %%a in ('call "%java%" -fullversion ^<nul 2^>^&1') do if "%%a"=="full" set "version=%%b"
set "version=%version:"=%"
if %version% geq 17 goto run
echo skyline: Java 17 or later is needed; install one and set JAVA_HOME to its folder 1>&2
exit /b 1

:run
rem The server keeps the optimising compiler. Delayed expansion compares the words as text.
set words=- %*
set "tuning=-XX:TieredStopAtLevel=1 -XX:CICompilerCount=1 -Xmn24m"
setlocal EnableDelayedExpansion
if not "!words: --serve=!"=="!words!" set "tuning=-Xms128m -Xmn64m"
endlocal & set "tuning=%tuning%"
"%java%" %tuning% -XX:+UseSerialGC -XX:-UsePerfData -jar "%~dp0..\lib\skyline.jar" %*
exit /b %errorlevel%

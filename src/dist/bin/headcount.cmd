@echo off
rem Runs headcount. Unlike the sh launcher, it keeps no class archive and tunes nothing.
setlocal

set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"

rem Java 8 does not know this option, and later ones print their version second.
set "MAJOR="
for /f "tokens=2 delims=.-+ " %%v in ('""%JAVA%" --full-version 2^>nul"') do set "MAJOR=%%v"
if not defined MAJOR goto needsJava
if %MAJOR% LSS 17 goto needsJava

rem Later releases warn of Flink's use of Unsafe, which no user can act on.
set "QUIET="
if %MAJOR% GEQ 24 if %MAJOR% LEQ 26 set "QUIET=--sun-misc-unsafe-memory-access=allow"

"%JAVA%" %QUIET% -XX:+DisplayVMOutputToStderr -Xlog:all=off:stdout -Xlog:all=warning:stderr %JAVA_OPTS% -jar "%~dp0..\lib\headcount-standalone.jar" %*
exit /b %ERRORLEVEL%

:needsJava
>&2 echo headcount: "%JAVA%" is missing or too old. Install Java 17 or later, or set JAVA_HOME.
exit /b 1

@echo off
rem Runs headcount from a class archive. docs/launcher.md says what is chosen, and why.
setlocal

rem A user who tunes Java gets none of our choices, since they could clash.
set "TUNABLE=yes"
set "OWN=own %JAVA_OPTS% %JDK_JAVA_OPTIONS% %JAVA_TOOL_OPTIONS% %_JAVA_OPTIONS%"
set "OWN=%OWN:"=%"
if not "%OWN:-Xshare=%"=="%OWN%" set "TUNABLE=no"
if not "%OWN:-XX:=%"=="%OWN%" set "TUNABLE=no"

set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
for %%f in ("%~dp0..\lib") do set "LIBRARY=%%~ff"
set "JAR=%LIBRARY%\headcount-standalone.jar"

rem Java 8 does not know this option, and later ones print their version second.
set "VERSION="
for /f "tokens=2" %%v in ('^""%JAVA%" --full-version 2^>nul^"') do set "VERSION=%%v"
if not defined VERSION goto needsJava
for /f "delims=.-+" %%v in ("%VERSION%") do set "MAJOR=%%v"
if %MAJOR% LSS 17 goto needsJava

rem From Java 25 on, the archive is an AOT cache.
set "MAKE=-XX:ArchiveClassesAtExit"
set "USE=-XX:SharedArchiveFile"
set "UNLOGGED=cds*=off"
if %MAJOR% GEQ 25 (
  set "MAKE=-XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching -XX:AOTCacheOutput"
  set "USE=-XX:AOTCache"
  set "UNLOGGED=cds*=off,aot*=off"
)

rem Each installation has a folder in the cache, and each JAR and Java an archive there.
set "CACHE=%LOCALAPPDATA%\headcount%~p0"
for %%f in ("%JAR%") do set "EDITION=%VERSION%-%%~zf-%%~tf"
set "EDITION=%EDITION:/=%"
set "ARCHIVE=%CACHE%%EDITION::=%.jsa"
if not defined LOCALAPPDATA set "TUNABLE=no"
if "%~1"=="--warm-up" goto warmUp

rem Standard output is for results. An archive that does not fit is ignored without a word.
set "FLAGS=-XX:+DisplayVMOutputToStderr -Xlog:all=off:stdout -Xlog:all=warning,%UNLOGGED%:stderr"
rem Later releases warn of Flink's use of Unsafe, which no user can act on.
if %MAJOR% GEQ 24 if %MAJOR% LEQ 26 set "FLAGS=%FLAGS% --sun-misc-unsafe-memory-access=allow"

if %TUNABLE%==no goto run
if not "%~1"=="watch" set "FLAGS=%FLAGS% -XX:+UseParallelGC"
if exist "%ARCHIVE%" set FLAGS=%FLAGS% "%USE%=%ARCHIVE%"
if not exist "%ARCHIVE%" start "" /b /low /d "%~dp0." cmd /d /c .\headcount.cmd --warm-up <nul >nul 2>&1

:run
"%JAVA%" %FLAGS% %JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:warmUp
if not exist "%CACHE%" mkdir "%CACHE%"
rem Only one process at a time can have this file open.
if not exist "%ARCHIVE%" call :makeArchive >"%CACHE%making.log"
if exist "%ARCHIVE%" exit /b 0
>&2 echo headcount: "%JAVA%" could not make a class archive. headcount runs without one.
exit /b 1

rem Half an archive can crash Java, so it gets its name only when whole.
:makeArchive
set "JDK_JAVA_OPTIONS="
set "JAVA_TOOL_OPTIONS="
set "_JAVA_OPTIONS="
del /f /q "%CACHE%*.jsa" 2>nul
"%JAVA%" %MAKE%="%CACHE%draft.jsa" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx512m -jar "%JAR%" ^
  count "%LIBRARY%\warm-up\employees.csv" --retired "%LIBRARY%\warm-up\retired.csv" --as-of 2024-12-31 2>&1
if %ERRORLEVEL%==0 move /y "%CACHE%draft.jsa" "%ARCHIVE%"
exit /b

:needsJava
>&2 echo headcount: "%JAVA%" is missing or too old. Install Java 17 or later, or set JAVA_HOME.
exit /b 1

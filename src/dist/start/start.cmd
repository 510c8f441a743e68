@echo off
rem Opens headcount's page. After an error the window stays, so that the message can be read.
call "%~dp0bin\headcount.cmd" ui %* || pause

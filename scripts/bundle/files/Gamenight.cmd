@echo off
rem Starts Gamenight on Windows, and opens it in the browser. Flags are passed to `serve`.
title Gamenight
if not exist "%~dp0app\node.exe" (
  echo Gamenight is still inside its zip. Right-click the zip, choose Extract All, and start it from the new folder.
  pause
  exit /b 1
)
"%~dp0app\node.exe" "%~dp0app\dist\cli.js" serve --open %*
if errorlevel 1 (
  pause
  exit /b 1
)

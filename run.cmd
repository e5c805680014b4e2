@echo off
rem Starts ThatPhoto with these arguments, setting up its environment first if need be.
"%~dp0packaging\environment\start.cmd" run %*

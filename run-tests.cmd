@echo off
rem Sets up the environment and the models if need be, then runs pytest with these arguments.
"%~dp0packaging\environment\start.cmd" test %*

; Installs ThatPhoto for one user, without an administrator. windows.py defines the capitals.
; The libraries, the models and the photos are elsewhere, and are never touched.
Unicode true
!include LogicLib.nsh
!include MUI2.nsh

!define ENVIRONMENT "$INSTDIR\thatphoto-env"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\ThatPhoto"

Name ThatPhoto
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\ThatPhoto"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
SetCompressor zlib

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_LICENSEPAGE_BUTTON "&Install"
!define MUI_LICENSEPAGE_TEXT_TOP "ThatPhoto is free software, and holds other people's too."
!define MUI_LICENSEPAGE_TEXT_BOTTOM "It will be installed for you alone, in $INSTDIR."
!insertmacro MUI_PAGE_LICENSE "${FOLDER}\thatphoto-env\licences\README.txt"
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION Open
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Fail MESSAGE
    MessageBox MB_OK|MB_ICONSTOP "${MESSAGE}" /SD IDOK
    SetErrorLevel 1
    Abort
!macroend

; A program that is running cannot be opened for writing.
!macro NeedClosed PROGRAM
    ${DoWhile} ${FileExists} "${ENVIRONMENT}\${PROGRAM}"
        ClearErrors
        FileOpen $0 "${ENVIRONMENT}\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL "ThatPhoto is open. Close it first." /SD IDCANCEL IDRETRY +3
        SetErrorLevel 1
        Abort
    ${Loop}
!macroend

; Leaves the exit status in $0.
!macro ThatPhoto ARGUMENTS
    nsExec::ExecToLog '"${ENVIRONMENT}\python.exe" ${START} ${ARGUMENTS}'
    Pop $0
!macroend

Function Open
    Exec '"${ENVIRONMENT}\pythonw.exe" ${START} launch'
FunctionEnd

Section
    !insertmacro NeedClosed python.exe
    !insertmacro NeedClosed pythonw.exe
    ; An earlier version's modules must not be left among the new ones.
    RMDir /r "${ENVIRONMENT}"

    ; First, so that an installation that is cut off can be removed too.
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    WriteRegStr HKCU "${LISTING}" DisplayName ThatPhoto
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Uninstall.exe"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0

    SetDetailsPrint textonly
    File /r "${FOLDER}\*"
    SetDetailsPrint both
    !insertmacro ThatPhoto integrate
    ${If} $0 != 0
        !insertmacro Fail "ThatPhoto was copied, but could not be added to the Start menu. The details say why."
    ${EndIf}
SectionEnd

Section Uninstall
    !insertmacro NeedClosed python.exe
    !insertmacro NeedClosed pythonw.exe
    !insertmacro ThatPhoto "integrate --remove"
    SetDetailsPrint textonly
    RMDir /r "${ENVIRONMENT}"
    Delete "$INSTDIR\thatphoto.cmd"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${LISTING}"
SectionEnd

; Installs for one user, so it needs no administrator. It never touches the saved data.
; make-installer defines VERSION, STAGE, ICON, REMOVALS and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlour"
!define EXTENSION_KEY "Software\Classes\.parlour"
!define REPLAY_TYPE "Parlour.Replay"
!define REPLAY_KEY "Software\Classes\${REPLAY_TYPE}"
!define SHCNE_ASSOCCHANGED 0x08000000

Name Parlour
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Parlour"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Parlour ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\parlour.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Dutch
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

LangString STILL_RUNNING ${LANG_ENGLISH} "Close Parlour first."
LangString STILL_RUNNING ${LANG_DUTCH} "Sluit eerst Parlour."
LangString STILL_RUNNING ${LANG_FRENCH} "Fermez d’abord Parlour."
LangString STILL_RUNNING ${LANG_GERMAN} "Bitte zuerst Parlour schließen."
LangString STILL_RUNNING ${LANG_SPANISH} "Cierra primero Parlour."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Parlour
VIAddVersionKey /LANG=0 FileDescription "Parlour installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Parlour developers, under the MIT License"

; Windows cannot replace a program that runs, and half an upgrade is worse than none.
!macro WaitUntilClosed folder
  ${DoWhile} ${FileExists} "${folder}\parlour.exe"
    ClearErrors
    FileOpen $1 "${folder}\parlour.exe" a
    ${IfNot} ${Errors}
      FileClose $1
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_RUNNING)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

; Only an earlier version's own uninstaller knows which files that version had.
Section -RemoveEarlierVersion
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 != ""
  ${AndIf} ${FileExists} "$0\uninstall.exe"
    !insertmacro WaitUntilClosed $0
    ExecWait '"$0\uninstall.exe" /S _?=$0'
    Delete "$0\uninstall.exe"
    RMDir $0
  ${EndIf}
SectionEnd

Section -Install
  SetOutPath $INSTDIR
  File /r "${STAGE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Parlour.lnk" "$INSTDIR\parlour.exe"

  WriteRegStr HKCU "${EXTENSION_KEY}" "" "${REPLAY_TYPE}"
  WriteRegStr HKCU "${REPLAY_KEY}" "" "Parlour replay"
  WriteRegStr HKCU "${REPLAY_KEY}\DefaultIcon" "" "$INSTDIR\parlour.exe,0"
  WriteRegStr HKCU "${REPLAY_KEY}\shell\open\command" "" '"$INSTDIR\parlour.exe" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Parlour
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\parlour.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Parlour developers"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed $INSTDIR
  ; File by file, because the folder may also hold the player's own.
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Parlour.lnk"

  ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
  ${If} $0 == "${REPLAY_TYPE}"
    DeleteRegKey HKCU "${EXTENSION_KEY}"
  ${EndIf}
  DeleteRegKey HKCU "${REPLAY_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro AnnounceFileTypes
SectionEnd

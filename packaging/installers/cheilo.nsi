; The per-user Windows installer. windows.py gives the definitions.

; A 32-bit installer starts on any Windows, so it can say why Cheilo will not.
Target x86-unicode
RequestExecutionLevel user
ManifestDPIAware true
!ifdef COMPRESS
  SetCompressor /SOLID lzma
  SetCompressorDictSize 32
!else
  SetCompress off
!endif
!ifdef SIGN
  !uninstfinalize `${SIGN} "%1"` = 0
!endif

!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cheilo"
!define WINDOW "$INSTDIR\Start Cheilo.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define OLDEST_BUILD 17763 ; Windows 10 version 1809, the oldest that Qt 6 runs on.
; Windows Installer's exit codes, which deployment tools know.
!define EXIT_FAILED 1603
!define EXIT_IN_USE 1618
!define EXIT_OLD_WINDOWS 1633

Name "Cheilo"
OutFile "${INSTALLER}"
BrandingText "Cheilo ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Cheilo"
InstallDirRegKey HKCU "${KEY}" "InstallLocation"
AllowSkipFiles off

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(About)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(LibraryStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses among these; the first is for all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

LangString About ${LANG_ENGLISH} "Cheilo shows the likely result of a cleft lip repair. It is installed for you alone, and needs neither administrator rights nor the internet. An earlier version is replaced; your case library and settings are kept."
LangString About ${LANG_SIMPCHINESE} "Cheilo 用于展示唇裂修复术的可能效果。本程序仅为当前用户安装，无需管理员权限，也无需联网。旧版本将被替换，病例库和设置会保留。"
LangString About ${LANG_TRADCHINESE} "Cheilo 用於展示唇裂修復手術的可能效果。本程式僅為目前使用者安裝，不需管理員權限，也不需連網。舊版本將被取代，病例庫和設定會保留。"
LangString LibraryStays ${LANG_ENGLISH} "Cheilo will be removed. Your case library, photos and settings are kept."
LangString LibraryStays ${LANG_SIMPCHINESE} "即将卸载 Cheilo。病例库、照片和设置会保留。"
LangString LibraryStays ${LANG_TRADCHINESE} "即將解除安裝 Cheilo。病例庫、照片和設定會保留。"
LangString OldWindows ${LANG_ENGLISH} "Cheilo needs 64-bit Windows 10 (version 1809 or later) or Windows 11. This computer's Windows is older or 32-bit, so nothing was installed."
LangString OldWindows ${LANG_SIMPCHINESE} "Cheilo 需要 64 位 Windows 10（1809 或更高版本）或 Windows 11。这台电脑的 Windows 版本过旧或为 32 位，因此未安装任何内容。"
LangString OldWindows ${LANG_TRADCHINESE} "Cheilo 需要 64 位元 Windows 10（1809 或更新版本）或 Windows 11。這台電腦的 Windows 版本過舊或為 32 位元，因此未安裝任何內容。"
LangString InUse ${LANG_ENGLISH} "Cheilo is running. Save your work and close it, then choose Retry."
LangString InUse ${LANG_SIMPCHINESE} "Cheilo 正在运行。请保存并关闭程序，然后选择“重试”。"
LangString InUse ${LANG_TRADCHINESE} "Cheilo 正在執行。請儲存並關閉程式，然後選擇「重試」。"

; A running program cannot be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(InUse)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${EXIT_IN_USE}
      Quit
    ${EndIf}
  ${Loop}
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
    MessageBox MB_OK|MB_ICONSTOP "$(OldWindows)" /SD IDOK
    SetErrorLevel ${EXIT_OLD_WINDOWS}
    Quit
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "$INSTDIR\cheilo.exe"
  ; Only the earlier version's uninstaller knows which files that version had.
  ${If} ${FileExists} "${UNINSTALLER}"
  ${AndIf} ${FileExists} "${WINDOW}"
    ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${FROZEN}/*"
  WriteUninstaller "${UNINSTALLER}"
  SetOutPath "$DOCUMENTS" ; The shortcut starts here, so nobody saves among the program's files by accident.
  CreateShortcut "$SMPROGRAMS\Cheilo.lnk" "${WINDOW}"
  WriteRegStr HKCU "${KEY}" "DisplayName" "Cheilo"
  WriteRegStr HKCU "${KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${KEY}" "DisplayIcon" "${WINDOW}"
  WriteRegStr HKCU "${KEY}" "Publisher" "The Cheilo project"
  WriteRegStr HKCU "${KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${KEY}" "UninstallString" '"${UNINSTALLER}"'
  WriteRegStr HKCU "${KEY}" "QuietUninstallString" '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${KEY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${KEY}" "NoRepair" 1
SectionEnd

Function .onInstFailed
  SetErrorLevel ${EXIT_FAILED}
FunctionEnd

Section Uninstall
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "$INSTDIR\cheilo.exe"
  !include "${REMOVALS}"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR" ; Never with /r: a library may be inside.
  Delete "$SMPROGRAMS\Cheilo.lnk"
  DeleteRegKey HKCU "${KEY}"
SectionEnd

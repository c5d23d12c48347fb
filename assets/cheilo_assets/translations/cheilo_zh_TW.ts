<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
  <context>
    <name>cheilo</name>
    <message>
      <location filename="../../../app/cheilo_app/commands/evaluate.py" />
      <source>The report of cheilo evaluate lists them all.</source>
      <translation>cheilo evaluate 的報告會全部列出。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Two records have the hospital number {number}. Name one by its id.</source>
      <translation>有兩份病歷的病歷號都是 {number}。請用 id 指定其中一份。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>No patient has the hospital number or id {name}.</source>
      <translation>沒有病歷號或 id 為 {name} 的病人。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Photos: {count}</source>
      <translation>照片：{count} 張</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>A patient has no field "{name}". `list --json` shows the fields.</source>
      <translation>病人沒有「{name}」欄位。可用 `list --json` 查看各欄位。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>"{text}" is no value for {name}: {reason}.</source>
      <translation>「{text}」不能作為 {name} 的值：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Photos marked: {marked} of {count}. Confirm them in the window.</source>
      <translation>{count} 張照片中已標記 {marked} 張。請在視窗中確認。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Original photo exported</source>
      <translation>已匯出原始照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Erasing cannot be undone, even from a backup. Add --yes to go on.</source>
      <translation>永久刪除後無法復原，備份也無法找回。如要繼續，請加上 --yes。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>This case needs a frontal photo of the open cleft with confirmed landmarks.</source>
      <translation>此病例需要一張已確認標記點的術前正面照片。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Created a demo library of synthetic phantoms. It needs no passphrase.</source>
      <translation>已建立由合成臉部組成的示範病例庫，不需密碼。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Recovery key: {key}</source>
      <translation>復原金鑰：{key}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Print it and lock it away. It is the only way in if the passphrase is forgotten, and is not shown again.</source>
      <translation>請列印並上鎖保管。忘記密碼時只能靠它開啟病例庫，且不會再次顯示。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>The passphrase is changed. Earlier backups keep the old one.</source>
      <translation>密碼已變更。先前的備份仍使用舊密碼。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Note:</source>
      <translation>注意：</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Rejected:</source>
      <translation>未接受：</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Skipped:</source>
      <translation>已略過：</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Saved:</source>
      <translation>已儲存：</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>A table is saved as an Excel workbook. End its name with .xlsx.</source>
      <translation>表格以 Excel 活頁簿儲存，檔名請以 .xlsx 結尾。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Patients written: {count}.</source>
      <translation>已寫入 {count} 位病人。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>A cohort file is JSON Lines. For the patient table, add --patients and name an .xlsx file.</source>
      <translation>世代資料檔的格式是 JSON Lines。如需病人總表，請加上 --patients 並指定 .xlsx 檔。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Follow-up visits written: {count}. Only confirmed pairs with consent to share are exported.</source>
      <translation>已寫入 {count} 次追蹤。只匯出已確認且同意分享的術前術後配對。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>The backup was written and verified.</source>
      <translation>備份已寫入並通過驗證。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Passphrase or recovery key:</source>
      <translation>密碼或復原金鑰：</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>The bundle was written and verified.</source>
      <translation>病例包已寫入並通過驗證。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Passphrase of {name}:</source>
      <translation>{name} 的密碼：</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>"{ours}" here, "{theirs}" there</source>
      <translation>本庫為「{ours}」，對方為「{theirs}」</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Every record and photo is sound. Patients: {count}.</source>
      <translation>所有病歷和照片皆完好。共 {count} 位病人。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Last backup: {date}</source>
      <translation>上次備份：{date}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>No backup yet</source>
      <translation>尚未備份</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>Add --face with a number from 1, at the picture's left, to {count}.</source>
      <translation>請加上 --face 和編號：從畫面左側起，1 到 {count}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>Cleft, as given: {cleft}.</source>
      <translation>指定的唇裂類型：{cleft}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>Found, not yet confirmed: {cleft}.</source>
      <translation>辨識結果（尚未確認）：{cleft}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>Check these points first: {names}.</source>
      <translation>請先檢查這些點：{names}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>--caliper takes two landmarks and a number. The landmarks: {names}.</source>
      <translation>--caliper 需要兩個標記點和一個數值。可用的標記點：{names}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>A passphrase is needed. Set {variable}, or run this in a terminal.</source>
      <translation>需要密碼。請設定 {variable}，或在終端機中執行。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>The passphrase is empty.</source>
      <translation>密碼是空的。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>New passphrase:</source>
      <translation>新密碼：</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>The same again:</source>
      <translation>再輸入一次：</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>This passphrase is short enough to be guessed. Change it before real use.</source>
      <translation>此密碼太短，容易被猜到。正式使用前請變更。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/predict.py" />
      <source>Found: {cleft}.</source>
      <translation>辨識結果：{cleft}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/predict.py" />
      <source>--out and --json name the same file.</source>
      <translation>--out 和 --json 指向同一個檔案。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/predict.py" />
      <source>The demo library's model learned from synthetic faces and is not for a patient.</source>
      <translation>示範病例庫的模型學自合成臉部，不能用於病人。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/self_test.py" />
      <source>FAILED</source>
      <translation>未通過</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/self_test.py" />
      <source>Passed</source>
      <translation>通過</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/self_test.py" />
      <source>{failures} of {count} checks failed.</source>
      <translation>{count} 項檢查中有 {failures} 項未通過。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/sheet.py" />
      <source>--size is from 100 to 1200, and --months takes at most {limit}.</source>
      <translation>--size 的範圍是 100 到 1200，--months 最多可給 {limit} 個。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/sheet.py" />
      <source>Left out {name}: {reason}</source>
      <translation>已略過 {name}：{reason}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/sheet.py" />
      <source>{folder} has no photo with a landmark file of its name and a cleft to repair.</source>
      <translation>{folder} 中沒有既附同名標記點檔、又有待修補唇裂的照片。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/sheet.py" />
      <source>{name} (synthetic)</source>
      <translation>{name}（合成）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/train.py" />
      <source>Give --cohort and --out, or --library.</source>
      <translation>請指定 --cohort 和 --out，或 --library。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/train.py" />
      <source>Saved model "{name}" ({version}) as {path}.</source>
      <translation>已將模型「{name}」（{version}）儲存為 {path}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/compose.py" />
      <source>1  Photo</source>
      <translation>1  照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/compose.py" />
      <source>2  Landmarks</source>
      <translation>2  標記點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/compose.py" />
      <source>3  Result</source>
      <translation>3  效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/compose.py" />
      <source>Two photos</source>
      <translation>兩張照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Family view</source>
      <translation>家屬畫面</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Handout…</source>
      <translation>家屬衛教單…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Save the clinical report…</source>
      <translation>儲存臨床報告…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Open</source>
      <translation>開啟</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Save the handout</source>
      <translation>儲存家屬衛教單</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>handout</source>
      <translation>家屬衛教單</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Handout saved</source>
      <translation>已儲存家屬衛教單</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Save the clinical report</source>
      <translation>儲存臨床報告</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>clinical-report</source>
      <translation>臨床報告</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Clinical report saved</source>
      <translation>已儲存臨床報告</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Cannot save {name}: the name must end in .pdf.</source>
      <translation>無法儲存 {name}：檔名須以 .pdf 結尾。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Saving…</source>
      <translation>正在儲存…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Saved {name}.</source>
      <translation>已儲存 {name}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Close</source>
      <translation>關閉</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Back</source>
      <translation>上一步</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Drawing…</source>
      <translation>正在繪製…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Simulation</source>
      <translation>模擬圖</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Incisions</source>
      <translation>切口</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Scar</source>
      <translation>疤痕</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/guide.py" />
      <source>User guide</source>
      <translation>使用指南</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Follow your team's instructions on feeding, on pain relief and on cleaning the wound.</source>
      <translation>餵食、止痛和傷口清潔，請依照醫療團隊的指示。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Protect the lip from knocks while it heals, and the scar from the sun for the first year.</source>
      <translation>傷口癒合期間避免碰撞唇部，術後一年內請做好疤痕防曬。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Contact the clinic at once if there is fever, bleeding, pus or spreading redness, if the wound opens, or if drinking is difficult. If breathing is difficult, get emergency help.</source>
      <translation>如有發燒、出血、化膿、紅腫擴大、傷口裂開或喝奶喝水困難，請立即聯絡醫院。如有呼吸困難，請立即送急診。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Come to every follow-up visit, and bring your questions.</source>
      <translation>請按時回診，有疑問可隨時向醫師提出。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Cleft lip repair: what to expect</source>
      <translation>唇裂修補手術：術後效果參考</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Healing over time</source>
      <translation>癒合過程</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Good to know</source>
      <translation>注意事項</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>The operation: {name}</source>
      <translation>手術方式：{name}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Handout for the family</source>
      <translation>家屬衛教單</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Choose where to save…</source>
      <translation>選擇儲存位置…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Use this advice for other families too</source>
      <translation>以後也使用這些注意事項</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Standard advice</source>
      <translation>還原預設內容</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Language</source>
      <translation>語言</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Patient's name</source>
      <translation>病人姓名</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Clinic's name</source>
      <translation>醫院或科別</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Phone or address</source>
      <translation>電話或地址</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Advice</source>
      <translation>注意事項</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>The handout always says that results vary and that a second operation may be needed.</source>
      <translation>衛教單上一定會註明：效果因人而異，可能需要再次手術。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>The advice is longer than the limit of {limit} characters.</source>
      <translation>注意事項超過了 {limit} 字的上限。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Optional</source>
      <translation>選填</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Results vary from one person to the next, and no result can be promised. Some difference between the two sides and a scar remain. A second operation may be needed.</source>
      <translation>手術效果因人而異，無法保證。術後兩側仍會有些差異，也會留下疤痕。日後可能需要再次手術。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>The scar stands out most in the first months, then slowly softens and fades.</source>
      <translation>疤痕在最初幾個月最明顯，之後會慢慢變軟、變淡。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>The pictures show today's face: they do not show growth.</source>
      <translation>圖中是現在的面容，並未呈現成長的變化。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>A simple drawing. The surgeon fits the cuts to each lip.</source>
      <translation>此圖僅為示意。醫師會依每個人的狀況設計切口。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Less even</source>
      <translation>較不對稱</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Typical</source>
      <translation>一般</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>More even</source>
      <translation>較對稱</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Typical result, {time} after surgery</source>
      <translation>術後 {time}的一般效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Before</source>
      <translation>術前</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>The simulations were drawn by a computer. They are not photos.</source>
      <translation>模擬圖由電腦繪製，不是真實照片。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/paper.py" />
      <source>No Chinese font is installed.</source>
      <translation>未安裝中文字型。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Clinical report</source>
      <translation>臨床報告</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>unknown</source>
      <translation>不詳</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Starter</source>
      <translation>初始</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Name</source>
      <translation>姓名</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Cleft</source>
      <translation>唇裂類型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Hospital number</source>
      <translation>病歷號</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Procedure</source>
      <translation>術式</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Date of birth</source>
      <translation>出生日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Age at surgery, months</source>
      <translation>手術月齡</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Date of the photo</source>
      <translation>拍攝日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Before, with the landmarks</source>
      <translation>術前及標記點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Predicted</source>
      <translation>預測</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Typical result with 90% ranges</source>
      <translation>一般效果及 90% 範圍</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Each circle should hold the real point 90% of the time.</source>
      <translation>實際位置應有 90% 的機率落在圓圈內。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Ratio</source>
      <translation>比值</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>90% range</source>
      <translation>90% 範圍</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Each range should hold the real result 90% of the time. A ratio of 1 means equal sides.</source>
      <translation>實際結果應有 90% 的機率落在所示範圍內。比值為 1 表示兩側相等。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Millimetres</source>
      <translation>公釐</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>What this rests on</source>
      <translation>預測依據</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>An aid to talking with a family: no promise, and no plan for surgery.</source>
      <translation>僅供輔助與家屬溝通，不是效果保證，也不是手術計畫。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Cheilo {version}. Photo's SHA-256: {hash}</source>
      <translation>Cheilo {version}。照片的 SHA-256：{hash}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Likely result</source>
      <translation>可能的效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>How the lip may look after the operation</source>
      <translation>手術後嘴唇可能的樣子</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>This is a guide, not a promise.</source>
      <translation>僅供參考，並非保證。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Range</source>
      <translation>效果差異</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>The result may be more even, or less</source>
      <translation>效果可能更對稱，也可能差一些</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Healing</source>
      <translation>癒合</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Operation</source>
      <translation>手術方式</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Synthetic cases</source>
      <translation>合成病例</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Synthetic cases, for demonstration</source>
      <translation>合成病例，僅供示範</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>These faces were made by a computer. They are not patients.</source>
      <translation>這些臉部由電腦產生，不是真實病人。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Other children</source>
      <translation>其他孩子</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Real results of children with a similar cleft</source>
      <translation>唇裂狀況相似的孩子的真實效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Their families have allowed these photos to be shown. Every child heals differently.</source>
      <translation>這些照片已獲家屬同意展示。每個孩子的恢復情形都不一樣。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Some are mirrored, to put the cleft on the same side.</source>
      <translation>部分照片已左右翻轉，使裂隙位於同一側。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>After</source>
      <translation>術後</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>More cases</source>
      <translation>更多病例</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/jobs.py" />
      <source>There is not enough memory for this. Close other programs, or use a smaller photo.</source>
      <translation>記憶體不足。請關閉其他程式，或改用較小的照片。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/jobs.py" />
      <source>Cheilo ran into a fault of its own ({kind}). Your work is unchanged.</source>
      <translation>Cheilo 發生內部錯誤（{kind}）。您的工作內容未受影響。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>No such file or directory</source>
      <translation>檔案或資料夾不存在</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>Permission denied</source>
      <translation>沒有權限，或檔案正由其他程式使用</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>Is a directory</source>
      <translation>這是一個資料夾</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>No space left on device</source>
      <translation>磁碟空間不足</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>Read-only file system</source>
      <translation>磁碟為唯讀</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>As the system</source>
      <translation>跟隨系統</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>First let the work in progress end, and read its report.</source>
      <translation>請先等目前的工作結束，並查看其報告。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Patient</source>
      <translation>病人</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Date of surgery</source>
      <translation>手術日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Last photo (months)</source>
      <translation>最近照片（術後月數）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>State</source>
      <translation>狀態</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Due since</source>
      <translation>應追蹤日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Open the record</source>
      <translation>開啟病歷</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Operated: {operated}. With a follow-up photo: {seen}. Overdue: {overdue}. Lost to follow-up: {lost} ({share:.0%}).</source>
      <translation>已手術 {operated} 例，有追蹤照片 {seen} 例，逾期 {overdue} 例，失去追蹤 {lost} 例（{share:.0%}）。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Photos are wanted at these months after surgery, as the library's settings say: {months}. Children who do not come back may have done better or worse than those who do.</source>
      <translation>依病例庫設定，應在術後這些月份拍照：{months}。未回診的孩子，效果可能比回診的更好，也可能更差。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Results</source>
      <translation>手術效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Predicted against real</source>
      <translation>預測與實際</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Follow-up</source>
      <translation>追蹤</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Unilateral</source>
      <translation>單側</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Bilateral</source>
      <translation>雙側</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Measure</source>
      <translation>測量指標</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>By procedure</source>
      <translation>依術式</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>By severity</source>
      <translation>依嚴重程度</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>By surgeon</source>
      <translation>依主刀醫師</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>By time since surgery</source>
      <translation>依術後時間</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Groups</source>
      <translation>分組</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>All visits</source>
      <translation>全部追蹤</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Under 5 months</source>
      <translation>未滿 5 個月</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>From 5 months</source>
      <translation>5 個月以上</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Time since surgery</source>
      <translation>術後時間</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Export the table…</source>
      <translation>匯出表格…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Audit</source>
      <translation>成效回顧</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Patients</source>
      <translation>病人</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Mean</source>
      <translation>平均值</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>SD</source>
      <translation>標準差</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Cleft width</source>
      <translation>裂隙寬度</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Mean
miss</source>
      <translation>平均
誤差</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Real less
predicted</source>
      <translation>實際減
預測</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Landmarks'
miss</source>
      <translation>標記點
誤差</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Reading the results…</source>
      <translation>正在讀取結果…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>A result counts once the photos before and after surgery have confirmed landmarks, and the record has the procedure and the time since surgery.</source>
      <translation>術前、術後照片的標記點皆已確認，且病歷中有術式和術後時間，該結果才會計入。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>No results of this kind yet</source>
      <translation>還沒有此類結果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>This is no ranking. Severity drives both the choice of procedure and the result, so read each group with its cleft width before surgery.</source>
      <translation>這不是排名。嚴重程度既影響術式選擇，也影響效果，請搭配各組的術前裂隙寬度判讀。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Lost to follow-up: {lost} of {count}.</source>
      <translation>{count} 例中失去追蹤 {lost} 例。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Visits left out as mismarked or mirrored: {count}.</source>
      <translation>因標記有誤或照片鏡像而未計入的追蹤：{count} 次。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Export the table, with names and not encrypted</source>
      <translation>匯出表格（含姓名，未加密）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Export the table, with hospital numbers and not encrypted</source>
      <translation>匯出表格（含病歷號，未加密）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Excel workbook</source>
      <translation>Excel 活頁簿</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Exporting…</source>
      <translation>正在匯出…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Rows written: {count}.</source>
      <translation>已寫入 {count} 列。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Published: {source}, {time}</source>
      <translation>文獻：{source}，{time}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Months since surgery</source>
      <translation>術後月數</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Each dot is a visit; click one to see the patient.</source>
      <translation>每個點是一次追蹤，按一下即可查看該病人。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Each dot is a patient; click one to see them.</source>
      <translation>每個點是一位病人，按一下即可查看。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>A diamond is a mean, with one standard deviation to each side.</source>
      <translation>菱形為平均值，兩側各延伸一個標準差。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>On the dashed line both sides are equal.</source>
      <translation>虛線表示兩側相等。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Published figures were measured in other ways, so they match only roughly.</source>
      <translation>文獻數據的測量方法不同，只能大致對照。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Cheilo has no published figure to set beside this.</source>
      <translation>Cheilo 沒有可與此對照的文獻數據。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Shown before surgery</source>
      <translation>術前已展示</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Starter model, made now</source>
      <translation>初始模型，現在產生</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>{measure}, predicted</source>
      <translation>{measure}（預測）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>{measure}, real</source>
      <translation>{measure}（實際）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>On the dashed line the prediction was exact.</source>
      <translation>落在虛線上表示預測與實際一致。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>A landmark's miss is a share of the mouth's width.</source>
      <translation>標記點誤差以占口寬的比例表示。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Grey dots had no prediction from before surgery, so the starter model stands in: it was trained on simulated data, and has seen none of these patients.</source>
      <translation>灰點沒有術前預測，由初始模型代替；該模型以模擬資料訓練，未見過這些病人。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Lost to follow-up</source>
      <translation>失去追蹤</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Overdue</source>
      <translation>逾期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Nothing due</source>
      <translation>無待追蹤</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Follow-up visits</source>
      <translation>追蹤次數</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Data</source>
      <translation>資料</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Simulated</source>
      <translation>模擬</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Audit exported</source>
      <translation>已匯出成效回顧</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>better result</source>
      <translation>較好效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>weaker result</source>
      <translation>較差效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>adjusted</source>
      <translation>已調整</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>No prediction was kept, and the recorded procedure does not suit this cleft.</source>
      <translation>沒有保存的預測，且所記錄的術式不適用於此唇裂。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>This prediction was made just now, and was never shown to the family.</source>
      <translation>此預測是剛剛產生的，從未向家屬展示。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>This prediction is not known to date from before the surgery, so it is no fair test.</source>
      <translation>無法確定此預測是在術前做出的，因此不能作為公平的檢驗。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>It is for another procedure than the one performed.</source>
      <translation>預測所用術式與實際術式不同。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>It is for another time since surgery than the follow-up photo.</source>
      <translation>預測的術後時間與追蹤照片不同。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>Adjusted by the clinician.</source>
      <translation>已由醫師調整。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>It shows one end of the range, not the typical result.</source>
      <translation>顯示的是範圍的一端，而非一般效果。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>Before surgery</source>
      <translation>術前</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>Simulation for {time}</source>
      <translation>術後 {time}的模擬圖</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>{share}, {length:.1f} mm</source>
      <translation>{share}，{length:.1f} mm</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Prediction</source>
      <translation>預測</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Landmark</source>
      <translation>標記點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Miss</source>
      <translation>誤差</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>In range</source>
      <translation>在範圍內</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Real</source>
      <translation>實際</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Points: white predicted, amber real</source>
      <translation>白點為預測，橘點為實際</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Prediction and result</source>
      <translation>預測與結果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Landmarks</source>
      <translation>標記點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Measures</source>
      <translation>測量</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Drawing the prediction…</source>
      <translation>正在繪製預測圖…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Mean miss: {error:.1%} of mouth width. Landmarks within their 90% range: {within} of {count}.</source>
      <translation>平均誤差為口寬的 {error:.1%}。{count} 個標記點中有 {within} 個在 90% 範圍內。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Distances leave out growth and an opened mouth; the photos do not.</source>
      <translation>距離已扣除生長和張口的影響，照片則沒有。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/screens.py" />
      <source>Train again</source>
      <translation>重新訓練</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/screens.py" />
      <source>The model in use learnt from a patient who has since withdrawn or been removed.</source>
      <translation>目前模型學習過的病人中，已有人撤回同意或遭刪除。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/screens.py" />
      <source>Training</source>
      <translation>訓練</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/trainer.py" />
      <source>Reading the pairs</source>
      <translation>正在讀取配對</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/trainer.py" />
      <source>Scoring the model on this library's pairs</source>
      <translation>正在用本庫的配對評估模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Pairs to check</source>
      <translation>待核對的配對</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Open the follow-up photo</source>
      <translation>開啟追蹤照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Left out until corrected, as mismarked or mirrored: {count}</source>
      <translation>因標記有誤或照片鏡像，更正前暫不使用：{count}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>A patient counts with confirmed landmarks before and after surgery, the procedure, the time since surgery, and the family's consent to training. At least {fewest} are needed.</source>
      <translation>病人須有已確認的術前和術後標記點、術式、術後時間，且家屬同意用於訓練。至少需要 {fewest} 位。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Train</source>
      <translation>開始訓練</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Train with cohort files…</source>
      <translation>加入世代資料檔訓練…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Export landmarks for other centres…</source>
      <translation>匯出標記點供其他中心使用…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Learn from your results</source>
      <translation>從本院的手術結果中學習</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Cohort file</source>
      <translation>世代資料檔</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>All files</source>
      <translation>所有檔案</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Cohort files to pool with this library's pairs</source>
      <translation>要與本庫配對合併的世代資料檔</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Patients ready: {patients}. Follow-up visits: {visits}.</source>
      <translation>可用病人 {patients} 位，追蹤 {visits} 次。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Checking the pairs…</source>
      <translation>正在核對配對…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>The model in use learnt from patients who have since withdrawn or been removed: {count}. Train again, or use the starter model.</source>
      <translation>目前模型學習過的病人中，已有 {count} 位撤回同意或遭刪除。請重新訓練，或改用初始模型。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>The starter model, corrected by what it learnt</source>
      <translation>在初始模型上加以學習修正</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>The model that was in use at the time</source>
      <translation>當時正在使用的模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Built from published figures, with no patient</source>
      <translation>依文獻數據建立，未用任何病人</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Moves every lip as the clinic's lips move on average</source>
      <translation>依本院的平均變化移動每個唇部</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Gives every child the clinic's average result</source>
      <translation>對每個孩子都給出本院的平均結果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>A standard straight-line formula</source>
      <translation>標準的線性公式</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>A network that copies the most similar group of clefts</source>
      <translation>沿用最相似一組唇裂的網路</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Training step</source>
      <translation>訓練步數</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Error, % of mouth width</source>
      <translation>誤差（占口寬 %）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Beside simpler methods</source>
      <translation>與簡單方法比較</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Each landmark and measure</source>
      <translation>各標記點和指標</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Error curve</source>
      <translation>誤差曲線</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Way of predicting</source>
      <translation>預測方法</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Mean miss</source>
      <translation>平均誤差</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>What it does</source>
      <translation>說明</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>The starter model</source>
      <translation>初始模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Starter model: trained on simulated data, not validated on patients.</source>
      <translation>初始模型：以模擬資料訓練，未經真實病人驗證。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Training corrects it with this clinic's own results. Each patient is then predicted by a model that never saw them, and the new model is used only if it misses by clearly less.</source>
      <translation>訓練會用本院的手術結果修正它。隨後每位病人都由未見過該病人的模型來預測；只有誤差明顯更小，才會啟用新模型。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Its predictions are marked "{name}" ({version}).</source>
      <translation>它的預測會標註為「{name}」（{version}）。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>How closely the latest fit follows the patients that it learns from, which is not its accuracy. The curve rises where the model gives up effects that may be chance.</source>
      <translation>最近一次擬合與其訓練病人的吻合程度，並非準確度。曲線上升處，是模型捨棄了可能出於偶然的效應。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>A miss is the distance from a predicted landmark to the real one, as a share of the mouth's width: 3% is about 1 mm on an infant. Smaller is better.</source>
      <translation>誤差是預測標記點到實際位置的距離占口寬的比例：對嬰兒而言，3% 約為 1 mm。越小越好。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>A measure's miss is in its own unit.</source>
      <translation>各指標的誤差使用其本身的單位。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Each patient was predicted by a model that had not seen them.</source>
      <translation>每位病人都由未見過該病人的模型預測。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>In use; withdrawn</source>
      <translation>使用中；有人撤回同意</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Consent withdrawn</source>
      <translation>已撤回同意</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>In use</source>
      <translation>使用中</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Not better</source>
      <translation>未見改善</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Imported</source>
      <translation>已匯入</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Cheilo model</source>
      <translation>Cheilo 模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Added</source>
      <translation>加入時間</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Models</source>
      <translation>模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Use this one</source>
      <translation>使用此模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Export…</source>
      <translation>匯出…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Import…</source>
      <translation>匯入…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>This model was trained elsewhere, and has not had to beat the one in use on patients that it never saw. Use it for new predictions? You can go back at any time.</source>
      <translation>此模型在別處訓練，尚未在它沒見過的病人上證明優於目前的模型。要用它做新的預測嗎？可隨時改回。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Use the imported model</source>
      <translation>使用匯入的模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Remove model {number} for good? Predictions already shown stay.</source>
      <translation>要永久移除模型 {number} 嗎？已展示過的預測會保留。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>The starter model takes its place.</source>
      <translation>將改用初始模型。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Remove the model</source>
      <translation>移除模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Export the model</source>
      <translation>匯出模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>The model was saved. It holds no patient's data.</source>
      <translation>模型已儲存，其中不含任何病人資料。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Import a model</source>
      <translation>匯入模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/widgets.py" />
      <source>Demo library: these are simulated results of synthetic phantoms. They say nothing about real patients.</source>
      <translation>示範病例庫：這些是合成臉部的模擬結果，不代表真實病人。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/widgets.py" />
      <source>Time unknown</source>
      <translation>時間不詳</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Undo</source>
      <translation>復原</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Moved to the bin.</source>
      <translation>已移到資源回收筒。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>The photo {name}</source>
      <translation>照片 {name}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>The whole record</source>
      <translation>整份病歷</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Bin</source>
      <translation>資源回收筒</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Nothing in the bin is shown, trained on or shared. It stays here until you erase it.</source>
      <translation>資源回收筒中的內容不會被展示、用於訓練或分享，在永久刪除前會一直保留。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>What</source>
      <translation>內容</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Put back</source>
      <translation>還原</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Erase for good…</source>
      <translation>永久刪除…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Records to erase: {count}. This cannot be undone, and neither a merge nor a restore brings them back into this library. Backup files made earlier still hold them until you replace those.</source>
      <translation>將永久刪除 {count} 筆紀錄。此操作無法復原，合併或還原備份都不會把它們帶回本庫。先前的備份檔在被取代前仍含有這些紀錄。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Erase for good</source>
      <translation>永久刪除</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Values that differ</source>
      <translation>不一致的內容</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Both libraries changed these. This library's value stands until you choose.</source>
      <translation>兩個病例庫都修改過這些內容。在您選擇之前，以本庫為準。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Here</source>
      <translation>本庫</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>There</source>
      <translation>對方</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Keep the value here</source>
      <translation>保留本庫的值</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Take the value from there</source>
      <translation>採用對方的值</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/consultation.py" />
      <source>This record is no longer in the library.</source>
      <translation>此紀錄已不在病例庫中。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/consultation.py" />
      <source>Confirm and go on (Enter)</source>
      <translation>確認並繼續 (Enter)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/consultation.py" />
      <source>Picture exported</source>
      <translation>已匯出圖片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/consultation.py" />
      <source>Landmarks exported</source>
      <translation>已匯出標記點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>New passphrase</source>
      <translation>新密碼</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>The same again</source>
      <translation>再輸入一次</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Passphrase</source>
      <translation>密碼</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Your recovery key</source>
      <translation>您的復原金鑰</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Print…</source>
      <translation>列印…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Save as PDF…</source>
      <translation>儲存為 PDF…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>I have printed it or written it down</source>
      <translation>我已列印或抄寫下來</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>This key is not shown again. Keep it, then tick the box.</source>
      <translation>此金鑰不會再次顯示。請妥善保存後再勾選。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>If the passphrase is forgotten, this key is the only way into the library and its backups. Anyone who has it can open them, so lock it away, apart from the computer.</source>
      <translation>忘記密碼時，只有此金鑰能開啟病例庫及其備份。任何人拿到它都能開啟，請上鎖保管，不要和電腦放在一起。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Cheilo recovery key</source>
      <translation>Cheilo 復原金鑰</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Type it in place of the passphrase.</source>
      <translation>在輸入密碼處輸入它即可。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Save as PDF</source>
      <translation>儲存為 PDF</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>PDF (*.pdf)</source>
      <translation>PDF (*.pdf)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Choose a place outside the library's own folder.</source>
      <translation>請選擇病例庫資料夾以外的位置。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>And more: {count}.</source>
      <translation>另有 {count} 則。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Library settings</source>
      <translation>病例庫設定</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Save</source>
      <translation>儲存</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Follow-up photos at (months)</source>
      <translation>追蹤拍照時間（術後月數）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Lock when idle for (minutes)</source>
      <translation>閒置多久後鎖定（分鐘）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Cheilo backups</source>
      <translation>Cheilo 備份</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>A library is one encrypted folder, which you can move or copy. A few unrelated words make a good passphrase.</source>
      <translation>病例庫是一個加密資料夾，可以移動或複製。幾個互不相關的詞連在一起就是很好的密碼。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Create a library</source>
      <translation>建立病例庫</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Create</source>
      <translation>建立</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Folder</source>
      <translation>資料夾</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Choose…</source>
      <translation>選擇…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Where to keep the library</source>
      <translation>病例庫的存放位置</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Choose a folder for the library.</source>
      <translation>請為病例庫選擇一個資料夾。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>{name} already holds a library.</source>
      <translation>{name} 中已有病例庫。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Passphrase or recovery key</source>
      <translation>密碼或復原金鑰</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Unlock</source>
      <translation>解鎖</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Create a library…</source>
      <translation>建立病例庫…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Try the demo library</source>
      <translation>試用示範病例庫</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Open a library…</source>
      <translation>開啟病例庫…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Restore a backup…</source>
      <translation>還原備份…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>The library is locked</source>
      <translation>病例庫已鎖定</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>A safe home for your cases</source>
      <translation>安全保存您的病例</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Keep photos, consent and results encrypted on this computer, and show each family the real cases most like their child's.</source>
      <translation>照片、知情同意和手術結果都加密保存在這台電腦上，並可向家屬展示與孩子最相似的真實病例。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Open a library</source>
      <translation>開啟病例庫</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>{name} is not a Cheilo library.</source>
      <translation>{name} 不是 Cheilo 病例庫。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Drawing the demo cases…</source>
      <translation>正在繪製示範病例…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Restore a backup</source>
      <translation>還原備份</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Choose where to restore it, or the damaged library's folder</source>
      <translation>選擇要還原到的位置，或已損毀病例庫的資料夾</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Restore</source>
      <translation>還原</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Type the backup's passphrase or recovery key.</source>
      <translation>請輸入備份的密碼或復原金鑰。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Restoring…</source>
      <translation>正在還原…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Backup restored</source>
      <translation>已還原備份</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/fields.py" />
      <source>YYYY-MM-DD</source>
      <translation>西元年-月-日</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/fields.py" />
      <source>"{text}" is not a clear date. Type the year first, as in 2024-03-05.</source>
      <translation>「{text}」不是明確的日期。請先寫西元年，如 2024-03-05。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/fields.py" />
      <source>"{text}" is not a number of months.</source>
      <translation>「{text}」不是有效的月數。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/filing.py" />
      <source>Only if the dates are unknown</source>
      <translation>僅在日期不詳時填寫</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/filing.py" />
      <source>As they are</source>
      <translation>維持不變</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/filing.py" />
      <source>New patient…</source>
      <translation>新增病人…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/filing.py" />
      <source>Choose one patient from the list.</source>
      <translation>請從清單中選擇一位病人。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Not recorded</source>
      <translation>未記錄</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Remove the last</source>
      <translation>移除最後一次</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Add a revision…</source>
      <translation>新增修整手術…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Consent</source>
      <translation>知情同意</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Details</source>
      <translation>詳細資料</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Revisions: {list}</source>
      <translation>修整手術：{list}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Add a revision</source>
      <translation>新增修整手術</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Add</source>
      <translation>新增</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Photos taken after a revision are not shown as results of the first operation, or trained on.</source>
      <translation>修整手術之後拍的照片不會作為首次手術的效果展示，也不用於訓練。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>What was done</source>
      <translation>手術內容</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>New patient</source>
      <translation>新增病人</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Give a hospital number or a name.</source>
      <translation>請填寫病歷號或姓名。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>✓ Confirmed</source>
      <translation>✓ 已確認</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>To confirm</source>
      <translation>待確認</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Photos</source>
      <translation>照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Save the original…</source>
      <translation>儲存原始檔…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Stage, date and view…</source>
      <translation>階段、日期和角度…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Move to another patient…</source>
      <translation>移到其他病人…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Delete</source>
      <translation>刪除</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Photo</source>
      <translation>照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Add photos…</source>
      <translation>新增照片…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Add photos</source>
      <translation>新增照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>The camera's date, unless you type one</source>
      <translation>不填則使用相機記錄的日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Adding photos…</source>
      <translation>正在新增照片…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Stage, date and view</source>
      <translation>階段、日期和角度</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Move to another patient</source>
      <translation>移到其他病人</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Move</source>
      <translation>移動</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Moved to {patient}.</source>
      <translation>已移到 {patient}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Save the original</source>
      <translation>儲存原始檔</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Saved the file exactly as it was imported, with its camera data.</source>
      <translation>已依匯入時的原樣儲存檔案，含相機資訊。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>New</source>
      <translation>新增</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Known</source>
      <translation>已有</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>File or line</source>
      <translation>檔案或列</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Why</source>
      <translation>原因</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Import photos</source>
      <translation>匯入照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Import</source>
      <translation>匯入</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>None. It is optional.</source>
      <translation>無（可不選）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Dates</source>
      <translation>日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>As the list shows</source>
      <translation>依名單判斷</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Patient list</source>
      <translation>病人名單</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Dates like 01/02/2024</source>
      <translation>01/02/2024 這類日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>A "Consent" column means</source>
      <translation>「同意」欄是指</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Record</source>
      <translation>病歷</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>During</source>
      <translation>術中</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Born</source>
      <translation>出生</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Surgery</source>
      <translation>手術</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Consent: show · train · share</source>
      <translation>知情同意：展示 · 訓練 · 分享</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>The folder that holds the patients' folders</source>
      <translation>存放各病人資料夾的資料夾</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Reading the folder…</source>
      <translation>正在讀取資料夾…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Rejected</source>
      <translation>未接受</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Already there</source>
      <translation>已存在</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>To check</source>
      <translation>待核對</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Nothing to import. Cheilo reads folders like 0012345/pre-op/ or 2019/张三 0012345/术前/.</source>
      <translation>沒有可匯入的內容。Cheilo 能辨識 0012345/pre-op/ 或 2019/張三 0012345/術前/ 這樣的資料夾。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Importing…</source>
      <translation>正在匯入…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Import finished</source>
      <translation>匯入完成</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Landmarks are now being proposed in the background. Confirm them when you have a moment.</source>
      <translation>正在背景自動標出標記點，請在有空時確認。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Another child, before</source>
      <translation>其他孩子，術前</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Another child, after</source>
      <translation>其他孩子，術後</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Synthetic case, before</source>
      <translation>合成病例，術前</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Synthetic case, after</source>
      <translation>合成病例，術後</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Mirrored to match the cleft side</source>
      <translation>已左右翻轉，使患側一致</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>When</source>
      <translation>時間</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>User</source>
      <translation>使用者</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>The newest changes and exports. The exported table has them all.</source>
      <translation>這裡是最近的修改和匯出紀錄。匯出的表格包含全部紀錄。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Export the log…</source>
      <translation>匯出操作紀錄…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Import the clinic's folders of photos, with a patient list if you have one, or add a first patient.</source>
      <translation>匯入本院的照片資料夾（如有病人名單可一併匯入），或新增第一位病人。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>No patients yet</source>
      <translation>還沒有病人</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>No patient is selected</source>
      <translation>未選擇病人</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Choose one from the list, or change the search.</source>
      <translation>請從清單中選擇，或變更搜尋條件。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Log</source>
      <translation>操作紀錄</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Back up…</source>
      <translation>備份…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Check the library</source>
      <translation>檢查病例庫</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Export every case as a bundle…</source>
      <translation>將全部病例匯出為病例包…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Merge a bundle…</source>
      <translation>合併病例包…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Export the patient table…</source>
      <translation>匯出病人總表…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Bin…</source>
      <translation>資源回收筒…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Library settings…</source>
      <translation>病例庫設定…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Change the passphrase…</source>
      <translation>變更密碼…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Make a new recovery key…</source>
      <translation>產生新的復原金鑰…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Leave the demo</source>
      <translation>離開示範</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Lock</source>
      <translation>鎖定</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Confirm landmarks ({count})</source>
      <translation>確認標記點（{count}）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Values that differ ({count})</source>
      <translation>不一致的內容（{count}）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Demo library: every case is a synthetic phantom with a simulated result. No real photo can be added.</source>
      <translation>示範病例庫：所有病例都是合成臉部，結果皆為模擬。無法加入真實照片。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>The model in use learnt from patients who have since withdrawn or been removed: {count}. Train it again.</source>
      <translation>目前模型學習過的病人中，已有 {count} 位撤回同意或遭刪除。請重新訓練。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>All patients</source>
      <translation>全部病人</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Left cleft</source>
      <translation>左側唇裂</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Right cleft</source>
      <translation>右側唇裂</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Bilateral cleft</source>
      <translation>雙側唇裂</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Landmarks to confirm</source>
      <translation>標記點待確認</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>No before-and-after pair</source>
      <translation>沒有術前術後配對</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Not asked about showing</source>
      <translation>尚未詢問可否展示</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>May be shown</source>
      <translation>可以展示</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>May be trained on</source>
      <translation>可用於訓練</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>May be shared</source>
      <translation>可以分享</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Surgeon: {name}</source>
      <translation>主刀醫師：{name}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Search</source>
      <translation>搜尋</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Name or hospital number</source>
      <translation>姓名或病歷號</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Filter</source>
      <translation>篩選</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Patients: {count}</source>
      <translation>病人：{count} 位</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/queue.py" />
      <source>Photos that you skipped: {count}.</source>
      <translation>已略過 {count} 張照片。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/queue.py" />
      <source>Every frontal photo is confirmed.</source>
      <translation>所有正面照片皆已確認。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>{procedure}, adjusted by hand</source>
      <translation>{procedure}（已手動調整）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Prediction shown</source>
      <translation>已展示的預測</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Months</source>
      <translation>月數</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Merge a duplicate into this record…</source>
      <translation>將重複病歷合併到此病歷…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Export as a bundle…</source>
      <translation>匯出為病例包…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Predictions</source>
      <translation>預測</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Choose the other record of {patient}. Its photos and details move here, and a withdrawn consent in either record stands.</source>
      <translation>請選擇 {patient} 的另一份病歷。其照片和資料會移到這裡；任一份病歷中撤回的同意仍然視為撤回。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Merge a duplicate</source>
      <translation>合併重複病歷</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Merge</source>
      <translation>合併</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Export as a table…</source>
      <translation>匯出為表格…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Patients selected: {count}</source>
      <translation>已選 {count} 位病人</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Record "{answer}" for "{purpose}"? Patients: {count}.</source>
      <translation>要為 {count} 位病人將「{purpose}」記錄為「{answer}」嗎？</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Recorded, except for families who had refused: {count}. Change those one at a time.</source>
      <translation>已記錄，但不包括曾經拒絕的 {count} 個家庭。這些請逐一修改。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Recorded.</source>
      <translation>已記錄。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Record consent</source>
      <translation>記錄知情同意</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Recording consent…</source>
      <translation>正在記錄知情同意…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>Below</source>
      <translation>仰視</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>Other</source>
      <translation>其他</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>This photo is not frontal, so it needs no landmarks</source>
      <translation>這張不是正面照，不需標記點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>Back (PgUp)</source>
      <translation>上一張 (PgUp)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>Skip (PgDn)</source>
      <translation>略過 (PgDn)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>Not frontal?</source>
      <translation>不是正面照？</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>To confirm: {count}</source>
      <translation>待確認：{count}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>The record says {cleft}. Is this photo mirrored, or misfiled?</source>
      <translation>病歷記載為{cleft}。這張照片是否左右顛倒，或放錯了病歷？</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Some photos are damaged</source>
      <translation>部分照片已損毀</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Back up, best to another disk</source>
      <translation>備份（最好存到另一個磁碟）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Backing up…</source>
      <translation>正在備份…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Records go back to how they are in the backup. Patients and photos added since then stay, and so do withdrawn consents and erasures.</source>
      <translation>病歷將回到備份時的狀態。之後新增的病人和照片會保留，已撤回的同意和已永久刪除的內容也維持不變。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>A bundle carries whole records, with names and photos, to another library. Send its passphrase by another route.</source>
      <translation>病例包可把完整病歷（含姓名和照片）帶到另一個病例庫。請透過其他管道告知密碼。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Export as a bundle</source>
      <translation>匯出為病例包</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Export</source>
      <translation>匯出</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Cheilo bundles</source>
      <translation>Cheilo 病例包</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Packing the cases…</source>
      <translation>正在打包病例…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Merge a bundle</source>
      <translation>合併病例包</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Type the passphrase that the bundle was given.</source>
      <translation>請輸入為該病例包設定的密碼。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Bundle merged</source>
      <translation>已合併病例包</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Merging…</source>
      <translation>正在合併…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>The log was saved.</source>
      <translation>操作紀錄已儲存。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Export the log</source>
      <translation>匯出操作紀錄</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Export landmarks for other centres</source>
      <translation>匯出標記點供其他中心使用</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Every record and photo is sound.</source>
      <translation>所有病歷和照片皆完好。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Checking the library…</source>
      <translation>正在檢查病例庫…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Library checked</source>
      <translation>病例庫檢查完畢</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Change the passphrase</source>
      <translation>變更密碼</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Change</source>
      <translation>變更</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>The recovery key stays as it is.</source>
      <translation>復原金鑰維持不變。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>The old recovery key will stop working, except on earlier backups.</source>
      <translation>舊的復原金鑰將失效，但仍可用於先前的備份。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Make a new recovery key</source>
      <translation>產生新的復原金鑰</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>{name} has changed since it was opened. Open it again.</source>
      <translation>{name} 在開啟後已被修改，請重新開啟。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Recent</source>
      <translation>最近開啟</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Library</source>
      <translation>病例庫</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Save to the library…</source>
      <translation>儲存到病例庫…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Case library</source>
      <translation>病例庫</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Similar cases</source>
      <translation>相似病例</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>A message is waiting on the library's page.</source>
      <translation>病例庫頁面有一則待查看的訊息。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Unlock or create a library first. The photo stays open.</source>
      <translation>請先解鎖或建立病例庫。照片會保持開啟。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Whose photo is this?</source>
      <translation>這是誰的照片？</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Save to the library</source>
      <translation>儲存到病例庫</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Saved. From now on, each change and prediction is kept in the record.</source>
      <translation>已儲存。此後的每次修改和預測都會存入病歷。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Show this case large</source>
      <translation>放大檢視此病例</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Similar clefts</source>
      <translation>唇裂相似</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Similar results</source>
      <translation>效果相似</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Go to the library</source>
      <translation>前往病例庫</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Back to this patient</source>
      <translation>回到目前病人</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Open a library to see real results of clefts like this one.</source>
      <translation>開啟病例庫，即可查看類似唇裂的真實效果。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>The demo's synthetic cases are never shown beside a real photo. Open one of its own cases.</source>
      <translation>示範用的合成病例不會與真實照片並列顯示。請開啟示範病例庫中的病例。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Find the clefts that led to results like this</source>
      <translation>尋找術後效果與此相似的唇裂</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Mirrored</source>
      <translation>已翻轉</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/canvas.py" />
      <source>Flipped left to right</source>
      <translation>已左右翻轉</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/canvas.py" />
      <source>Synthetic face, not a patient.</source>
      <translation>合成臉部，不是真實病人。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/canvas.py" />
      <source>Patient's right</source>
      <translation>病人右側</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/canvas.py" />
      <source>Patient's left</source>
      <translation>病人左側</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/cleft_picker.py" />
      <source>Not yet known</source>
      <translation>尚未確定</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/guide.py" />
      <source>Proposed</source>
      <translation>自動標記</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/guide.py" />
      <source>Doubtful</source>
      <translation>存疑</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/guide.py" />
      <source>Confirmed</source>
      <translation>已確認</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/model.py" />
      <source>Before (synthetic)</source>
      <translation>術前（合成）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/model.py" />
      <source>Opening the photo…</source>
      <translation>正在開啟照片…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/model.py" />
      <source>Placing the points…</source>
      <translation>正在標記…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/opening.py" />
      <source>Your unsaved marking of this photo is back.</source>
      <translation>已復原這張照片上未儲存的標記。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/opening.py" />
      <source>The photo was turned upright.</source>
      <translation>照片已自動轉正。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/opening.py" />
      <source>The points are from the landmark file beside the photo.</source>
      <translation>標記點來自照片旁的標記點檔。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Turn left</source>
      <translation>向左旋轉</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Turn right</source>
      <translation>向右旋轉</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Flip a mirrored photo</source>
      <translation>翻轉鏡像照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Outline points</source>
      <translation>輪廓點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Scale from a ruler in the photo</source>
      <translation>用照片中的尺設定比例…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Scale from a caliper reading…</source>
      <translation>用游標卡尺讀數設定比例…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Find the points again</source>
      <translation>重新自動標記</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Place every point by hand</source>
      <translation>手動標記所有點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Confirm the points</source>
      <translation>確認標記點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Points</source>
      <translation>標記點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Scale</source>
      <translation>比例尺</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Found in the photo. Check the side and the type.</source>
      <translation>已從照片中辨識。請核對側別和類型。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Scale set: the mouth is {width:.1f} mm wide.</source>
      <translation>已設定比例：口寬 {width:.1f} mm。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>With no cleft on either side there is nothing to repair.</source>
      <translation>兩側都沒有唇裂，不需修補。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Confirm and show the result</source>
      <translation>確認並查看效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Set the scale</source>
      <translation>設定比例</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Click two marks on a ruler held at the lip. Esc stops.</source>
      <translation>在唇旁的尺上點選兩個刻度。按 Esc 取消。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Which face?</source>
      <translation>是哪張臉？</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>This photo shows several faces. Click the patient's.</source>
      <translation>照片中有多張臉，請點選病人的臉。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Click this point</source>
      <translation>請點選此點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>The eyes are not in the photo</source>
      <translation>照片中沒有眼睛</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>No whole face was found. Five clicks will place the other points.</source>
      <translation>找不到完整的臉部。點選五個點，其餘的點會自動標出。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Click this point ({count} to go)</source>
      <translation>請點選此點（還剩 {count} 個）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Drag it or use the arrow keys</source>
      <translation>拖曳或用方向鍵調整</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Accept and go to the next</source>
      <translation>接受並前往下一點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Accept</source>
      <translation>接受</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Doubtful points are amber. Drag any point that is off, and the others follow.</source>
      <translation>存疑的點顯示為橘色。拖曳位置不對的點，其餘的點會隨之調整。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Check the points</source>
      <translation>核對標記點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Visit the doubtful points ({count})</source>
      <translation>逐一查看存疑的點（{count}）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Drag any point that is off. Click one to see where it belongs.</source>
      <translation>拖曳位置不對的點。點選某個點可查看它應在的位置。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>The mouth corners</source>
      <translation>兩側口角</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>The widest points of the alae</source>
      <translation>兩側鼻翼最外點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>The inner eye corners</source>
      <translation>兩側內眥</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>Measured between</source>
      <translation>測量位置</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>Distance</source>
      <translation>距離</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Quit</source>
      <translation>結束</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Light or dark, as the system</source>
      <translation>外觀跟隨系統</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Light</source>
      <translation>淺色</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Keys</source>
      <translation>快速鍵</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>About Cheilo</source>
      <translation>關於 Cheilo</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Go to the photo, the landmarks or the result</source>
      <translation>前往照片、標記點或效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Visit the next doubtful point</source>
      <translation>查看下一個存疑的點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Nudge the point; with Shift, ten times as far</source>
      <translation>微調該點；按住 Shift 則移動十倍距離</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Accept the point, or put the next one in the middle of the view</source>
      <translation>接受該點，或把下一個點放在畫面中央</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Take away an eye corner or a corrected outline point</source>
      <translation>移除內眥點或已修正的輪廓點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Zoom in and out</source>
      <translation>放大和縮小</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Look at the nose and lip, or at the whole photo</source>
      <translation>查看鼻唇部或整張照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Side by side, wipe, fade or blink</source>
      <translation>並排、滑動、疊加或交替</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Adjust the predicted points</source>
      <translation>調整預測的點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Play the closure</source>
      <translation>播放裂隙閉合動畫</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>The menus show the other shortcuts.</source>
      <translation>其他快速鍵請見各選單。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Cheilo shows the likely result of a cleft lip repair, as an aid to talking with a family. A simulation is no promise, and no plan for surgery. Cheilo never ranks or recommends a procedure.</source>
      <translation>Cheilo 呈現唇裂修補手術後可能的效果，用於輔助與家屬溝通。模擬圖不是效果保證，也不是手術計畫。Cheilo 從不對術式排名或做推薦。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Incisions and discarded tissue: an illustration, not for surgical marking.</source>
      <translation>切口及切除的組織：僅為示意，不可用於手術劃線。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Relative strain of the drawing, from purple (little) to yellow (most). Not surgical tension.</source>
      <translation>影像的相對應變，紫色最小，黃色最大。不代表手術張力。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Simulation: typical result after {time}</source>
      <translation>模擬圖：術後 {time}的一般效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Simulation: better result after {time}</source>
      <translation>模擬圖：術後 {time}的較好效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Simulation: weaker result after {time}</source>
      <translation>模擬圖：術後 {time}的較差效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save the picture…</source>
      <translation>儲存圖片…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save before and after, side by side…</source>
      <translation>儲存術前術後對照圖…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save the closure animation…</source>
      <translation>儲存裂隙閉合動畫…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Export as DICOM…</source>
      <translation>匯出為 DICOM…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save the picture</source>
      <translation>儲存圖片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save the animation</source>
      <translation>儲存動畫</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Export as DICOM</source>
      <translation>匯出為 DICOM</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>Synthetic follow-up</source>
      <translation>合成的追蹤照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>Real follow-up</source>
      <translation>真實追蹤照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>{photo}, {time}</source>
      <translation>{photo}，{time}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>Not lined up: no landmarks were found.</source>
      <translation>未對齊：找不到標記點。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>Compare with a follow-up photo…</source>
      <translation>與追蹤照片比較…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>Open a follow-up photo</source>
      <translation>開啟追蹤照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/gallery.py" />
      <source>Simulation: {what}</source>
      <translation>模擬圖：{what}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Export for the hospital's archive</source>
      <translation>匯出到醫院影像系統</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Year-month-day, if known</source>
      <translation>西元年-月-日（如已知）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Not given</source>
      <translation>未填寫</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Female</source>
      <translation>女</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Male</source>
      <translation>男</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Sex</source>
      <translation>性別</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Two DICOM files are saved: the photo, and the simulation in a series of its own.</source>
      <translation>將儲存兩個 DICOM 檔：照片，以及自成一個序列的模擬圖。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Write a date as year, month and day, such as 2025-03-28.</source>
      <translation>日期請依西元年、月、日填寫，如 2025-03-28。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>The archive needs the hospital number.</source>
      <translation>歸檔需要病歷號。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>{low:z.2f} to {high:z.2f}</source>
      <translation>{low:z.2f} 至 {high:z.2f}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Mouth width</source>
      <translation>口寬</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Nose width</source>
      <translation>鼻寬</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Philtral height, right</source>
      <translation>右側人中高度</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Philtral height, left</source>
      <translation>左側人中高度</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Cleft width, right</source>
      <translation>右側裂隙寬度</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Cleft width, left</source>
      <translation>左側裂隙寬度</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>A cleft width ratio above {limit} counts as severe.</source>
      <translation>裂隙寬度比大於 {limit} 屬重度。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>For millimetres, set a scale on the Landmarks page.</source>
      <translation>如需公釐數，請在「標記點」頁設定比例。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/options.py" />
      <source>Incisions on the photo</source>
      <translation>在照片上顯示切口</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/options.py" />
      <source>Relative strain</source>
      <translation>相對應變</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/options.py" />
      <source>90% range of each point</source>
      <translation>各點的 90% 範圍</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/player.py" />
      <source>Animating the closure…</source>
      <translation>正在產生動畫…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/player.py" />
      <source>Simulation of the closure</source>
      <translation>裂隙閉合的模擬</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/procedures.py" />
      <source>The order of the list is no recommendation.</source>
      <translation>清單順序不代表推薦。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Every procedure</source>
      <translation>所有術式</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Weaker, typical and better</source>
      <translation>較差、一般和較好</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Adjust</source>
      <translation>調整</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Reset</source>
      <translation>重設</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Grid</source>
      <translation>多圖比較</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Drawing the repair…</source>
      <translation>正在繪製修補效果…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/timeline.py" />
      <source>Weaker</source>
      <translation>較差</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/timeline.py" />
      <source>Better</source>
      <translation>較好</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Read each photo format</source>
      <translation>讀取各種照片格式</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Run the face models</source>
      <translation>執行人臉模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Mark and repair a phantom</source>
      <translation>標記並修補合成臉部</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Train a model</source>
      <translation>訓練模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Store, back up and restore an encrypted library</source>
      <translation>儲存、備份和還原加密病例庫</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Write a PDF in Chinese</source>
      <translation>產生中文 PDF</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Open the window</source>
      <translation>開啟視窗</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>The result is wrong: {what}.</source>
      <translation>結果有誤：{what}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/menu.py" />
      <source>Check this installation</source>
      <translation>檢查安裝是否正常</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/menu.py" />
      <source>Checking this installation</source>
      <translation>正在檢查安裝</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/menu.py" />
      <source>Install Cheilo again. Your library is not affected.</source>
      <translation>請重新安裝 Cheilo。病例庫不受影響。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/notices.py" />
      <source>Dismiss</source>
      <translation>關閉</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/window.py" />
      <source>&amp;File</source>
      <translation>檔案(&amp;F)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/window.py" />
      <source>&amp;Edit</source>
      <translation>編輯(&amp;E)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/window.py" />
      <source>&amp;View</source>
      <translation>檢視(&amp;V)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/window.py" />
      <source>&amp;Help</source>
      <translation>說明(&amp;H)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Open a photo…</source>
      <translation>開啟照片…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Paste a photo</source>
      <translation>貼上照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Try a synthetic face…</source>
      <translation>試用合成臉部…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Close the photo</source>
      <translation>關閉照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Load landmarks…</source>
      <translation>載入標記點…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Save the landmarks…</source>
      <translation>儲存標記點…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Drop one photo to open it, or two to compare them.</source>
      <translation>拖入一張照片可開啟，拖入兩張可比較。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Open the photo first, then load its landmarks.</source>
      <translation>請先開啟照片，再載入其標記點。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>The pasted picture</source>
      <translation>貼上的圖片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>There is no photo in that. Copy or drop a picture, or its file.</source>
      <translation>其中沒有照片。請複製或拖入圖片或圖片檔。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Open a photo</source>
      <translation>開啟照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Load landmarks</source>
      <translation>載入標記點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Landmark files</source>
      <translation>標記點檔</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Save the landmarks</source>
      <translation>儲存標記點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Save the photo with its landmarks</source>
      <translation>儲存照片及其標記點</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Choose the first photo…</source>
      <translation>選擇第一張照片…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Choose the second photo…</source>
      <translation>選擇第二張照片…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Now choose the other photo.</source>
      <translation>請選擇另一張照片。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Choose two photos, or drop both here at once. They are lined up by their landmarks.</source>
      <translation>選擇兩張照片，或把兩張一起拖到這裡。照片會依標記點對齊。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Compare two photos</source>
      <translation>比較兩張照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>First photo</source>
      <translation>第一張照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Second photo</source>
      <translation>第二張照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Lined up by their landmarks.</source>
      <translation>已依標記點對齊。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Not lined up: one photo has no landmarks. Mark it, and save them beside it.</source>
      <translation>未對齊：有一張照片沒有標記點。請先標記，並把標記點儲存在照片旁。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/page.py" />
      <source>Drop a photo here</source>
      <translation>把照片拖到這裡</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/page.py" />
      <source>A sharp photo from straight in front, of the whole face or of the nose and lip.</source>
      <translation>請使用清晰的正面照片，全臉或鼻唇部皆可。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/page.py" />
      <source>Photos stay on this computer. Cheilo never goes online.</source>
      <translation>照片只留在這台電腦上。Cheilo 從不連上網路。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/page.py" />
      <source>Unsaved marking is kept. Open the same photo again to carry on.</source>
      <translation>未儲存的標記已保留。再次開啟同一張照片即可繼續。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Try a synthetic face</source>
      <translation>試用合成臉部</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Draw the face</source>
      <translation>繪製臉部</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Skin tone</source>
      <translation>膚色</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Cheilo draws a nose and mouth with the cleft that you choose. It is no real patient.</source>
      <translation>Cheilo 會依您選擇的唇裂類型畫出鼻和唇。這不是真實病人。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Pale skin</source>
      <translation>淺膚色</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Dark skin</source>
      <translation>深膚色</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/steps.py" />
      <source>The points are confirmed. Save them from the File menu.</source>
      <translation>標記點已確認，可在「檔案」選單中儲存。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Side by side</source>
      <translation>並排</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Wipe</source>
      <translation>滑動</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Fade</source>
      <translation>疊加</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Blink</source>
      <translation>交替</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>From the first picture to the second</source>
      <translation>從第一張過渡到第二張</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>First picture</source>
      <translation>第一張圖</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Second picture</source>
      <translation>第二張圖</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/zoom.py" />
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/zoom.py" />
      <source>Zoom out</source>
      <translation>縮小</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/zoom.py" />
      <source>Nose and lip</source>
      <translation>鼻唇部</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/zoom.py" />
      <source>Whole photo</source>
      <translation>整張照片</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmarks are missing for this cleft ({cleft}): {names}.</source>
      <translation>此唇裂（{cleft}）缺少標記點：{names}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmarks {names} mark a cleft on a side that is said to have none ({cleft}).</source>
      <translation>標記點 {names} 標出了裂隙，但該側被設為無唇裂（{cleft}）。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmark {name} is not a finite number.</source>
      <translation>標記點 {name} 不是有效的數值。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmark {name} at ({x:g}, {y:g}) lies outside the photo, which is {width} × {height} pixels.</source>
      <translation>標記點 {name}（{x:g}, {y:g}）在照片之外，照片大小為 {width} × {height} 像素。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmarks {first} and {second} coincide.</source>
      <translation>標記點 {first} 與 {second} 重疊。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmark {name} is too far from the columellar base (sn) for a mouth of this width. Check those two and the mouth corners.</source>
      <translation>就此口寬而言，標記點 {name} 離鼻小柱基部（sn）太遠。請檢查這兩個點和兩側口角。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmarks {first} and {second} look swapped: the first belongs higher up.</source>
      <translation>標記點 {first} 與 {second} 似乎標反了：前者應在上方。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmarks {first} and {second} look swapped: the first belongs further to the patient's right, which is the left of an upright picture.</source>
      <translation>標記點 {first} 與 {second} 似乎標反了：前者應更靠病人右側，即正立圖片的左側。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>no cleft</source>
      <translation>無唇裂</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>microform</source>
      <translation>微小型唇裂</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>incomplete</source>
      <translation>不完全性唇裂</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>complete</source>
      <translation>完全性唇裂</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>repaired</source>
      <translation>唇裂術後</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>left {extent}</source>
      <translation>左側{extent}</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>right {extent}</source>
      <translation>右側{extent}</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>right {right}, left {left}</source>
      <translation>右側{right}，左側{left}</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>The landmark file has format {found}; this Cheilo reads {known}.</source>
      <translation>標記點檔的格式版本為 {found}，此版本的 Cheilo 只能讀取 {known}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>This is not a landmark file: {reason}.</source>
      <translation>這不是標記點檔：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>These landmarks belong to another photo.</source>
      <translation>這些標記點屬於另一張照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>{name} is given twice.</source>
      <translation>{name} 出現了兩次。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>The cleft {found} is unknown: "right" and "left" are each none, microform, incomplete, complete or repaired.</source>
      <translation>無法辨識唇裂類型 {found}："right" 和 "left" 須為 none、microform、incomplete、complete 或 repaired。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>Landmark {name} must be two numbers, [x, y].</source>
      <translation>標記點 {name} 須為兩個數值 [x, y]。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Philtral height ratio</source>
      <translation>人中高度比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Lateral lip height ratio</source>
      <translation>外側唇高比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Lip length ratio</source>
      <translation>唇長比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Nostril width ratio</source>
      <translation>鼻孔寬度比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Cleft width ratio</source>
      <translation>裂隙寬度比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Cleft width ratio, patient's right</source>
      <translation>右側裂隙寬度比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Cleft width ratio, patient's left</source>
      <translation>左側裂隙寬度比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Alar asymmetry</source>
      <translation>鼻翼不對稱度</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Midline deviation</source>
      <translation>中線偏移</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Philtral width over mouth width</source>
      <translation>人中寬度與口寬之比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Philtral height over mouth width</source>
      <translation>人中高度與口寬之比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Nose width over mouth width</source>
      <translation>鼻寬與口寬之比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Inner eye corner</source>
      <translation>內眥</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Where the eyelids meet, beside the nose.</source>
      <translation>上下眼瞼在鼻側的交會處。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Widest point of the ala</source>
      <translation>鼻翼最外點</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The outermost point of the nostril's wing.</source>
      <translation>鼻翼最向外突出的一點。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Alar base</source>
      <translation>鼻翼基部</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The lowest point of the ala, where it joins the lip.</source>
      <translation>鼻翼與上唇相接處的最低點。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Columellar base</source>
      <translation>鼻小柱基部</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The middle of the crease between columella and lip.</source>
      <translation>鼻小柱與上唇交界皺褶的中點。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Peak of Cupid's bow</source>
      <translation>唇峰</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On a cleft side, the peak on the medial element, as far from the low point as the sound peak.</source>
      <translation>患側唇峰位於內側唇上，它到唇弓最低點的距離與健側唇峰相等。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Low point of Cupid's bow</source>
      <translation>唇弓最低點</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the vermilion border, between the two peaks.</source>
      <translation>位於唇紅緣上、兩側唇峰之間。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Mouth corner</source>
      <translation>口角</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Where the upper and lower lips meet.</source>
      <translation>上下唇的交會處。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Top of the lower lip</source>
      <translation>下唇上緣中點</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The upper edge of the lower lip, at its middle.</source>
      <translation>下唇上緣的正中央。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Noordhoff's point</source>
      <translation>Noordhoff 點</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The future peak on the lateral lip: the last place with full vermilion and a white roll.</source>
      <translation>外側唇上未來的唇峰：唇紅仍飽滿、白唇線仍清晰的最後一點。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Top of the medial incision</source>
      <translation>內側切口上端</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the nostril floor, between the columella and the cleft.</source>
      <translation>位於鼻底，在鼻小柱與裂隙之間。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Top of the lateral incision</source>
      <translation>外側切口上端</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the nostril floor, between the cleft and the alar base.</source>
      <translation>位於鼻底，在裂隙與鼻翼基部之間。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Foot of the medial incision</source>
      <translation>內側切口下端</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the lip's free border, across the vermilion from the cleft-side peak.</source>
      <translation>位於上唇游離緣，與患側唇峰隔唇紅相對。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Foot of the lateral incision</source>
      <translation>外側切口下端</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the lip's free border, across the vermilion from Noordhoff's point.</source>
      <translation>位於上唇游離緣，與 Noordhoff 點隔唇紅相對。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Inner end of the nostril</source>
      <translation>鼻孔內側端</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the rim, beside the columella.</source>
      <translation>位於鼻孔緣，緊鄰鼻小柱。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Top of the nostril</source>
      <translation>鼻孔頂點</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the upper rim, half way along it.</source>
      <translation>位於鼻孔上緣的中點。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Outer end of the nostril</source>
      <translation>鼻孔外側端</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the rim, inside the ala.</source>
      <translation>位於鼻孔緣，在鼻翼內側。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Vermilion border</source>
      <translation>唇紅緣</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Where red lip meets skin, half way from the mouth corner to the peak.</source>
      <translation>唇紅與皮膚的交界，在口角到唇峰的中點。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Free border</source>
      <translation>游離緣</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The lower edge of the upper lip, half way from the mouth corner to the peak.</source>
      <translation>上唇的下緣，在口角到唇峰的中點。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>{point}, patient's right</source>
      <translation>{point}（病人右側）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>{point}, patient's left</source>
      <translation>{point}（病人左側）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/phantom/__init__.py" />
      <source>Each side of a phantom must be {least} to {most} pixels long.</source>
      <translation>合成圖的每一邊須為 {least} 到 {most} 像素。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/phantom/__init__.py" />
      <source>The skin tone must lie between 0 (palest) and 1 (darkest).</source>
      <translation>膚色須介於 0（最淺）到 1（最深）之間。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/phantom/__init__.py" />
      <source>Synthetic, not a patient</source>
      <translation>合成圖，非真實病人</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>medial, lateral and scar need the same number of corners</source>
      <translation>medial、lateral 和 scar 的頂點數須相同</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>each line must run from [0, 0] to [0, 1]</source>
      <translation>每條線須從 [0, 0] 到 [0, 1]</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>a variant needs an id of its own, and based_on set to a built-in procedure</source>
      <translation>改良術式須有自己的 id，且 based_on 須為內建術式</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>a variant closes as many sides as the procedure that it is based on</source>
      <translation>改良術式修補的側數須與其所依據的術式相同</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>The procedure file {name} is not valid: {reason}.</source>
      <translation>術式檔 {name} 無效：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>The procedure "{name}" is unknown. Choose from: {known}.</source>
      <translation>沒有名為「{name}」的術式。可選：{known}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>This lip has no open cleft to repair ({cleft}).</source>
      <translation>沒有需要修補的裂隙（{cleft}）。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>The procedure "{name}" is for another type of cleft than this one ({cleft}). Choose from: {known}.</source>
      <translation>術式「{name}」不適用於此類唇裂（{cleft}）。可選：{known}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/files.py" />
      <source>{name} is larger than the limit of {limit} MB.</source>
      <translation>{name} 超過了 {limit} MB 的上限。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/files.py" />
      <source>Cannot read {name}: {reason}.</source>
      <translation>無法讀取 {name}：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/files.py" />
      <source>Cannot write {name}: {reason}.</source>
      <translation>無法寫入 {name}：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/files.py" />
      <source>{name} is an input and is never overwritten. Choose another name.</source>
      <translation>{name} 是輸入檔，不會被覆寫。請換一個檔名。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/archive.py" />
      <source>{name} is not a Cheilo backup or bundle, or it is damaged or cut short.</source>
      <translation>{name} 不是 Cheilo 備份或病例包，或者已損毀、不完整。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/archive.py" />
      <source>{fault} The earlier file may hold the only good copy, so it was not replaced.</source>
      <translation>{fault}原有檔案可能是唯一完好的副本，因此未被取代。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/archive.py" />
      <source>{name} did not read back as it was written. Try another disk.</source>
      <translation>{name} 讀回的內容與寫入的不一致。請換一個磁碟。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>Backup made</source>
      <translation>已備份</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>This file is not a backup of this library. Merge it, or restore it to an empty folder.</source>
      <translation>此檔案不是本庫的備份。請合併它，或還原到空的資料夾。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>The damaged files were moved to {name}. Delete that folder when you no longer need it.</source>
      <translation>損毀的檔案已移到 {name}。不再需要時請刪除該資料夾。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>Patients restored: {patients}. Photos: {photos}.</source>
      <translation>已還原 {patients} 位病人、{photos} 張照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>Exported in a bundle</source>
      <translation>已匯出到病例包</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>Cases merged in</source>
      <translation>已併入病例</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/check.py" />
      <source>The photo {name} of {patient} is missing or damaged.</source>
      <translation>{patient} 的照片 {name} 遺失或已損毀。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/close_ups.py" />
      <source>This family has not agreed to their photos being shown.</source>
      <translation>該家屬未同意展示照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/cohort.py" />
      <source>Landmarks exported for other centres</source>
      <translation>已匯出標記點供其他中心使用</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>The library's database is damaged: {reason}. Restore a backup.</source>
      <translation>病例庫的資料庫已損毀：{reason}。請還原備份。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>This text has characters that cannot be read. Check the terminal's encoding.</source>
      <translation>這段文字含有無法讀取的字元。請檢查終端機的編碼。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>The disk is full, so this change was not saved. Earlier ones are safe.</source>
      <translation>磁碟已滿，這次修改未能儲存。先前的內容不受影響。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>The library is in use by another Cheilo window or command. Close that one and try again.</source>
      <translation>另一個 Cheilo 視窗或指令正在使用此病例庫。請關閉後再試一次。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>The library's disk is full, read-only or disconnected: {reason}.</source>
      <translation>病例庫所在磁碟已滿、唯讀或已中斷連線：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>The library's database {name} is missing. Restore a backup.</source>
      <translation>找不到病例庫的資料庫 {name}。請還原備份。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/demo.py" />
      <source>Synthetic phantom</source>
      <translation>合成臉部</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/erasure.py" />
      <source>Patient erased</source>
      <translation>已永久刪除病人</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/erasure.py" />
      <source>Visit erased</source>
      <translation>已永久刪除就診紀錄</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/erasure.py" />
      <source>Photo erased</source>
      <translation>已永久刪除照片</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/erasure.py" />
      <source>Prediction erased</source>
      <translation>已永久刪除預測</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/numbers.py" />
      <source>{number} may be a date. If it is a hospital number, put it in the patient list.</source>
      <translation>{number} 可能是日期。如果是病歷號，請把它寫入病人名單。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/numbers.py" />
      <source>No folder gives a hospital number. Patients are never matched by name alone.</source>
      <translation>各層資料夾名稱中都沒有病歷號。不會僅憑姓名比對病人。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/numbers.py" />
      <source>This path says both "{first}" and "{second}".</source>
      <translation>此路徑中同時出現「{first}」和「{second}」。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>New patients: {patients}. Records to fill in: {updated}. New photos: {photos}. Already there: {skipped}. Rejected: {rejected}.</source>
      <translation>新病人 {patients} 位，待補充病歷 {updated} 份，新照片 {photos} 張，已存在 {skipped} 項，未接受 {rejected} 項。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>The demo library takes no real photos. Create a library of your own for them.</source>
      <translation>示範病例庫不接受真實照片。請另外建立自己的病例庫。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>{name} is not a folder.</source>
      <translation>{name} 不是資料夾。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>An import takes up to {files} files, in folders up to {depth} deep.</source>
      <translation>一次最多匯入 {files} 個檔案，資料夾最多 {depth} 層。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>This is a link. Import the folder itself.</source>
      <translation>這是一個連結。請匯入資料夾本身。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Two records have the hospital number {number}. Merge them first.</source>
      <translation>有兩份病歷的病歷號都是 {number}。請先合併。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Patient {number} is in the bin. Put them back first.</source>
      <translation>病人 {number} 在資源回收筒中。請先還原。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Patient {number} was erased. To import them again, add the patient first.</source>
      <translation>病人 {number} 已永久刪除。如要重新匯入，請先新增該病人。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>The hospital number {number} belongs to {known}, but here it comes with the name {name}.</source>
      <translation>病歷號 {number} 屬於 {known}，但這裡對應的姓名是 {name}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>{name}, line {line}</source>
      <translation>{name} 第 {line} 列</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>This line has no clear hospital number. Patients are never matched by name alone.</source>
      <translation>此列沒有明確的病歷號。不會僅憑姓名比對病人。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>This is not a photo.</source>
      <translation>這不是照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Already in the library, under {patient}.</source>
      <translation>已在病例庫中，屬於 {patient}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>A copy of {name}.</source>
      <translation>與 {name} 重複。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>This hospital number already belongs to {patient}.</source>
      <translation>此病歷號已屬於 {patient}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>{field}: the record keeps "{kept}", although the list says "{listed}".</source>
      <translation>{field}：名單上是「{listed}」，病歷仍保留「{kept}」。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Neither a folder nor a date says whether this is before or after surgery. Put it in a folder named "pre-op" or "post-op".</source>
      <translation>從資料夾名稱和日期都無法判斷是術前還是術後。請放入名為「術前」或「術後」的資料夾。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/run.py" />
      <source>New patients: {patients}. Records filled in: {updated}. New photos: {photos}. Already there: {skipped}. Rejected: {rejected}.</source>
      <translation>新病人 {patients} 位，已補充病歷 {updated} 份，新照片 {photos} 張，已存在 {skipped} 項，未接受 {rejected} 項。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/run.py" />
      <source>Folder imported</source>
      <translation>已匯入資料夾</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/run.py" />
      <source>This photo was erased from the library, so an import leaves it out.</source>
      <translation>這張照片已從病例庫永久刪除，因此不再匯入。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>{name} is empty.</source>
      <translation>{name} 是空的。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>{name} cannot be read as a CSV or Excel table: {reason}.</source>
      <translation>無法將 {name} 當作 CSV 或 Excel 表格讀取：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>it unpacks to more than {limit} MB</source>
      <translation>解壓縮後超過 {limit} MB</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>it reaches to cell {cell}; delete the rows and columns beyond the list</source>
      <translation>內容一直延伸到儲存格 {cell}，請刪除名單以外的列和欄</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>it is not text in UTF-8, UTF-16, GB18030, Big5 or Windows-1252</source>
      <translation>它不是 UTF-8、UTF-16、GB18030、Big5 或 Windows-1252 編碼的文字</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>it has more than {limit} rows</source>
      <translation>超過了 {limit} 列</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>a quotation mark is misplaced at or before line {line}</source>
      <translation>第 {line} 列或之前有位置不對的引號</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>{name}, line {line} has more cells than the header. Put text that has commas in quotes.</source>
      <translation>{name} 第 {line} 列的儲存格比標題列多。含逗號的文字請加引號。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>{name} has no column headed "Hospital number" or "住院号". Patients are never matched by name alone.</source>
      <translation>{name} 中沒有標題為「病歷號」或「Hospital number」的欄。不會僅憑姓名比對病人。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>These columns were not used: {names}.</source>
      <translation>以下各欄未使用：{names}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>The consent column does not say to what, so only its refusals were taken. Choose its purposes.</source>
      <translation>「同意」欄沒有說明同意的用途，因此只採用了其中的拒絕。請選擇其用途。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>{name}, line {line}: "{text}" may be {first} or {second}. Write the years with four digits, or say whether the day or the month comes first.</source>
      <translation>{name} 第 {line} 列：「{text}」可能是 {first}，也可能是 {second}。請把年份寫成四位數，或指明日在前還是月在前。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>{name}, line {line}: "{text}" may be {first} or {second}. Say whether the day or the month comes first.</source>
      <translation>{name} 第 {line} 列：「{text}」可能是 {first}，也可能是 {second}。請指明日在前還是月在前。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>{field}: "{text}" was not understood, and is kept in the notes.</source>
      <translation>{field}：無法辨識「{text}」，已保留在備註中。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>The date of surgery is before the date of birth.</source>
      <translation>手術日期早於出生日期。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/tree.py" />
      <source>{number} is used in several folders, perhaps for different children. Add the child's name to each, or use the full hospital number.</source>
      <translation>{number} 出現在多個資料夾中，可能屬於不同的病童。請在每個資料夾名稱加上病童姓名，或使用完整的病歷號。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/journal.py" />
      <source>Erased patient</source>
      <translation>已永久刪除的病人</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/journal.py" />
      <source>Clinic settings changed</source>
      <translation>已變更本院設定</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>A passphrase needs at least {count} characters. A few words are best.</source>
      <translation>密碼至少需要 {count} 個字元，最好由幾個詞組成。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>The two passphrases differ.</source>
      <translation>兩次輸入的密碼不一致。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>The passphrase or recovery key is wrong.</source>
      <translation>密碼或復原金鑰不正確。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>This library was written by a newer Cheilo (format {found}; this one reads {known}). It is untouched. Update Cheilo to open it.</source>
      <translation>此病例庫由較新版本的 Cheilo 寫入（格式 {found}，此版本只能讀取 {known}），未做任何更動。請更新 Cheilo 後再開啟。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>The key file {name} is damaged. Restore a backup.</source>
      <translation>金鑰檔 {name} 已損毀。請還原備份。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>New patients: {patients}. New photos: {photos}. Records changed: {changed}. Erased: {erased}.</source>
      <translation>新病人 {patients} 位，新照片 {photos} 張，修改紀錄 {changed} 筆，永久刪除 {erased} 筆。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Consents that were withdrawn there and now are here too: {count}.</source>
      <translation>對方已撤回、本庫也隨之撤回的同意：{count} 項。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Values that differ and wait for your choice: {count}.</source>
      <translation>有 {count} 項內容不一致，等待您選擇。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Two records share each of these hospital numbers. Merge them if they are one child: {numbers}.</source>
      <translation>以下病歷號各有兩份病歷，如為同一個孩子請合併：{numbers}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Synthetic demo cases and real cases are never mixed.</source>
      <translation>合成的示範病例不能與真實病例混在一起。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Withdrawal received</source>
      <translation>已收到撤回同意</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/models.py" />
      <source>Model added</source>
      <translation>已加入模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/models.py" />
      <source>The library has no model number {number}.</source>
      <translation>病例庫中沒有編號為 {number} 的模型。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/models.py" />
      <source>Default model chosen</source>
      <translation>已選擇預設模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/models.py" />
      <source>Model removed</source>
      <translation>已移除模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/opening.py" />
      <source>{name} is not empty. A library needs a folder of its own.</source>
      <translation>{name} 不是空的資料夾。病例庫需要專屬的資料夾。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/opening.py" />
      <source>Library created</source>
      <translation>已建立病例庫</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/opening.py" />
      <source>Passphrase changed</source>
      <translation>已變更密碼</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/opening.py" />
      <source>Recovery key renewed</source>
      <translation>已更換復原金鑰</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>This case needs a frontal follow-up photo with confirmed landmarks.</source>
      <translation>此病例需要一張已確認標記點的正面追蹤照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>The repaired side in the follow-up photos is not the cleft side. One photo may be mirrored.</source>
      <translation>追蹤照片中修補的一側不是患側。可能有一張照片左右顛倒。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>The follow-up photos are dated before the surgery or after a revision, so they are left out.</source>
      <translation>追蹤照片的日期早於手術或晚於修整手術，因此未計入。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>This case needs its performed procedure.</source>
      <translation>此病例需要填寫實際術式。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>This case needs the date of surgery and of a follow-up visit, or the months between them.</source>
      <translation>此病例需要手術日期和追蹤日期，或兩者相隔的月數。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/patients.py" />
      <source>Choose two different patients to merge.</source>
      <translation>請選擇兩位不同的病人進行合併。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/patients.py" />
      <source>In the merged record, {field}: {value}</source>
      <translation>被合併的病歷中，{field}：{value}</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/patients.py" />
      <source>Duplicate merged</source>
      <translation>已合併重複病歷</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/photos.py" />
      <source>{name} is a synthetic picture, and is never mixed with real cases.</source>
      <translation>{name} 是合成圖片，不能與真實病例混在一起。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/photos.py" />
      <source>{name} is already in the record of {patient}, or in the bin.</source>
      <translation>{name} 已在 {patient} 的病歷或資源回收筒中。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/readiness.py" />
      <source>The repaired side in the follow-up photo is not the cleft side. One photo may be mirrored.</source>
      <translation>追蹤照片中修補的一側不是患側。可能有一張照片左右顛倒。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>During surgery</source>
      <translation>術中</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>After surgery</source>
      <translation>術後</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Frontal</source>
      <translation>正面</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>From below</source>
      <translation>仰視</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Profile</source>
      <translation>側面</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Other view</source>
      <translation>其他角度</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Show to other families</source>
      <translation>向其他家屬展示</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Train this clinic's model</source>
      <translation>用於訓練本院模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Share landmarks with other centres</source>
      <translation>與其他中心分享標記點</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Not asked</source>
      <translation>未詢問</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Given</source>
      <translation>同意</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Refused or withdrawn</source>
      <translation>拒絕或已撤回</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Unnamed patient</source>
      <translation>未命名病人</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Planned procedure</source>
      <translation>預定術式</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Performed procedure</source>
      <translation>實際術式</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Surgeon</source>
      <translation>主刀醫師</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Nasoalveolar moulding</source>
      <translation>鼻齒槽塑形</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Lip adhesion</source>
      <translation>唇黏合術</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Primary rhinoplasty</source>
      <translation>初次鼻整形</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Cleft palate</source>
      <translation>顎裂</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Needed a revision</source>
      <translation>需要修整手術</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Revisions</source>
      <translation>修整手術紀錄</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Notes</source>
      <translation>備註</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Merged into</source>
      <translation>已合併到</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>In the bin</source>
      <translation>在資源回收筒中</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Filed under</source>
      <translation>歸屬</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Stage</source>
      <translation>階段</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Date of visit</source>
      <translation>就診日期</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>View</source>
      <translation>拍攝角度</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Not marked</source>
      <translation>未標記</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Typical result</source>
      <translation>一般效果</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>More even than typical</source>
      <translation>比一般更對稱</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Less even than typical</source>
      <translation>不如一般對稱</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Time since surgery unknown</source>
      <translation>術後時間不詳</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>{time} after surgery</source>
      <translation>術後 {time}</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Synthetic</source>
      <translation>合成</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>No case can be shown yet. One needs confirmed photos from before and after surgery, and the family's consent to show them.</source>
      <translation>還沒有可展示的病例。病例須有已確認的術前和術後照片，且家屬同意展示。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>No past case is close to this cleft.</source>
      <translation>沒有與此唇裂相近的過去病例。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Few close cases had this procedure, so some with another are shown.</source>
      <translation>採用此術式的相近病例很少，因此也顯示了其他術式的病例。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>No past result is close to this one.</source>
      <translation>沒有與此相近的過去效果。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Results of this kind came from clefts that were typically {width:.0%} of the mouth's width (cases: {count}).</source>
      <translation>這類效果的術前裂隙寬度一般為口寬的 {width:.0%}（{count} 例）。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Patient added</source>
      <translation>已新增病人</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Visit added</source>
      <translation>已新增就診紀錄</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Photo added</source>
      <translation>已新增照片</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Patient changed</source>
      <translation>已修改病人資料</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Visit changed</source>
      <translation>已修改就診紀錄</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Photo changed</source>
      <translation>已修改照片資料</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Prediction moved</source>
      <translation>已移動預測</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>This cannot be saved: {reason}.</source>
      <translation>無法儲存：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>The library is locked.</source>
      <translation>病例庫已鎖定。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>The library was opened for reading only.</source>
      <translation>病例庫以唯讀方式開啟。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>The photo {name} is missing or damaged. Restore a backup.</source>
      <translation>照片 {name} 遺失或已損毀。請還原備份。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/tables.py" />
      <source>This table has more rows than Excel can hold.</source>
      <translation>此表的列數超過了 Excel 的上限。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/tables.py" />
      <source>Patient table exported</source>
      <translation>已匯出病人總表</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/tables.py" />
      <source>Before-and-after pairs</source>
      <translation>術前術後配對</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/tables.py" />
      <source>Log exported</source>
      <translation>已匯出操作紀錄</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>Model {number} predicted better than the one before it</source>
      <translation>模型 {number} 的預測優於先前的模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>Model {number} was not clearly better, so it is not used</source>
      <translation>模型 {number} 沒有明顯更好，因此未啟用</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>Model {number} was imported</source>
      <translation>模型 {number} 為匯入的模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>Too few records say whether a second operation was needed, so no chance of one is shown.</source>
      <translation>記錄了是否需要再次手術的病歷太少，因此不顯示再次手術的機率。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>It cannot tell who will need a second operation, so results show only how often past patients did.</source>
      <translation>它無法判斷誰會需要再次手術，因此只顯示過去病人的再手術比例。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>Its estimate of who will need a second operation beat the plain rate, and is shown with each result.</source>
      <translation>它對再次手術的估計優於整體比例，會隨每個結果顯示。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>Model {number} predicted better than the starter model</source>
      <translation>模型 {number} 的預測優於初始模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>This library had no pairs to test it on.</source>
      <translation>本庫當時沒有可用於檢驗的配對。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>These figures flatter the model if it was trained on any of these patients.</source>
      <translation>如果模型訓練時用過其中的病人，這些數字會偏樂觀。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>demo</source>
      <translation>示範</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>pooled</source>
      <translation>多中心</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>clinic</source>
      <translation>本院</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>This rests on simulated patients, so only the demo library takes it.</source>
      <translation>此內容以模擬病人為基礎，只能用於示範病例庫。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>This is the same as model {number}, so nothing was added.</source>
      <translation>與模型 {number} 相同，因此未加入。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>This model learnt from patients who have since withdrawn, so it stays here.</source>
      <translation>此模型學習過的病人中已有人撤回同意，因此不能匯出。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>Model exported</source>
      <translation>已匯出模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/marking.py" />
      <source>It is unclear whether the patient's right side has a cleft. Look at it closely.</source>
      <translation>無法確定病人右側是否有唇裂，請仔細查看。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/marking.py" />
      <source>It is unclear whether the patient's left side has a cleft. Look at it closely.</source>
      <translation>無法確定病人左側是否有唇裂，請仔細查看。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/marking.py" />
      <source>No cleft was found. If there is one, or a repaired one, give its side and type.</source>
      <translation>未發現唇裂。如有唇裂或已修補的唇裂，請指定側別和類型。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/proposal.py" />
      <source>No face was found. For a close-up, place five points first: both alae, the columellar base and both mouth corners ({names}).</source>
      <translation>找不到臉部。如為局部特寫，請先標出五個點：兩側鼻翼、鼻小柱基部和兩側口角（{names}）。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/proposal.py" />
      <source>The photo shows {count} faces. Choose the patient's.</source>
      <translation>照片中有 {count} 張臉，請選擇病人的臉。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/proposal.py" />
      <source>There is no face number {number}: the photo shows {count}.</source>
      <translation>沒有第 {number} 張臉：照片中共有 {count} 張。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/proposal.py" />
      <source>The points look swapped: the patient's right is the left of an upright picture. Place them again.</source>
      <translation>這些點似乎標反了：病人右側在正立圖片的左側。請重新標記。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/quality.py" />
      <source>The nose and lip are hard to make out, or partly covered. Check every point.</source>
      <translation>鼻唇部難以辨認或被部分遮住。請檢查每個點。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/quality.py" />
      <source>The mouth is only {pixels:.0f} pixels wide. A closer photo gives a better result.</source>
      <translation>口寬只有 {pixels:.0f} 像素。靠近一點拍攝，效果會更好。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/quality.py" />
      <source>The lip is blurred. A sharper photo gives a better result.</source>
      <translation>唇部模糊。照片越清晰，效果越好。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/quality.py" />
      <source>The head is turned, which distorts the measures. Use a photo from straight in front.</source>
      <translation>頭部偏轉會使測量失真。請使用正面照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/scale.py" />
      <source>The distance must be a number of millimetres above zero.</source>
      <translation>距離須為大於零的公釐數。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/scale.py" />
      <source>The two points are too close together to give a scale. Choose two further apart.</source>
      <translation>兩點相距太近，無法設定比例。請選相距較遠的兩點。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/scale.py" />
      <source>At that scale the mouth would be {width:.1f} mm wide. Check the two points, and that the distance is in millimetres.</source>
      <translation>依此比例，口寬將為 {width:.1f} mm。請檢查這兩個點，並確認距離的單位是公釐。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/bp.py" />
      <source>The network's answer is too large to compute. Its weights may be damaged.</source>
      <translation>網路的輸出過大，無法計算。其權重可能已損毀。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/examples.py" />
      <source>Row {row}, column {column} holds {value}, which the network cannot compute with.</source>
      <translation>第 {row} 列第 {column} 欄的值為 {value}，網路無法計算。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/examples.py" />
      <source>There are no examples to learn from.</source>
      <translation>沒有可供學習的樣本。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/storage.py" />
      <source>The stored network is damaged: its entry '{part}' is missing or wrong.</source>
      <translation>儲存的網路已損毀：其中的「{part}」遺失或有誤。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/storage.py" />
      <source>This network was saved by a newer version of Cheilo. Update Cheilo to use it.</source>
      <translation>此網路由較新版本的 Cheilo 儲存。請更新 Cheilo 後再使用。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/training.py" />
      <source>No example gives output {column} of the network.</source>
      <translation>沒有任何樣本提供網路的第 {column} 個輸出。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/training.py" />
      <source>Training diverged at step {step}. Lower the learning rate.</source>
      <translation>訓練在第 {step} 步發散。請降低學習率。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Microform</source>
      <translation>微小型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Incomplete</source>
      <translation>不完全性</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Complete</source>
      <translation>完全性</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Complete, wide</source>
      <translation>完全性，寬裂隙</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Up to 6 weeks</source>
      <translation>6 週以內</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>6 weeks to 6 months</source>
      <translation>6 週至 6 個月</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>6 to 18 months</source>
      <translation>6 至 18 個月</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>18 months to 4 years</source>
      <translation>18 個月至 4 年</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Over 4 years</source>
      <translation>4 年以上</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Severity</source>
      <translation>嚴重程度</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Age at surgery (months)</source>
      <translation>手術月齡</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Mean error (% of mouth width)</source>
      <translation>平均誤差（占口寬 %）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>{measure}, before</source>
      <translation>{measure}（術前）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>{measure}, after</source>
      <translation>{measure}（術後）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Starter model (simulated data)</source>
      <translation>初始模型（模擬資料）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>Line {number}: {reason}</source>
      <translation>第 {number} 行：{reason}</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>The cohort is empty: it has no line with a visit.</source>
      <translation>世代資料是空的：沒有任何一行是追蹤紀錄。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>The visit has format {found}; this Cheilo reads {known}.</source>
      <translation>追蹤紀錄的格式版本為 {found}，此版本的 Cheilo 只能讀取 {known}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>This is not one whole JSON object: {reason} at column {column}. A cohort has one visit a line.</source>
      <translation>這不是一個完整的 JSON 物件：第 {column} 個字元，{reason}。世代資料檔每行一次追蹤。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>This is not a visit: {reason}.</source>
      <translation>這不是追蹤紀錄：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>"patient" is empty. Visits are grouped by it.</source>
      <translation>"patient" 是空的。追蹤紀錄依它分組。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>"{photo}" lacks these landmarks: {names}.</source>
      <translation>"{photo}" 缺少這些標記點：{names}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>Landmark {name} of "{photo}" is no position in a photo.</source>
      <translation>"{photo}" 的標記點 {name} 不是照片中的有效位置。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>Landmarks {first} and {second} of "{photo}" coincide.</source>
      <translation>"{photo}" 的標記點 {first} 與 {second} 重疊。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>Landmark {name} of "{photo}" is too far away for a mouth of this width.</source>
      <translation>就此口寬而言，"{photo}" 的標記點 {name} 離得太遠。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/evaluation.py" />
      <source>Model "{name}" ({version}), trained on {patients} patients.</source>
      <translation>模型「{name}」（{version}），以 {patients} 位病人訓練。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/evaluation.py" />
      <source>Model "{name}" ({version}), trained on {patients} simulated patients.</source>
      <translation>模型「{name}」（{version}），以 {patients} 位模擬病人訓練。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model.py" />
      <source>Model "{name}" ({version}): trained on {patients} simulated patients, {cases} of them with this procedure; not validated on real ones.</source>
      <translation>模型「{name}」（{version}）：以 {patients} 位模擬病人訓練，其中 {cases} 位採用此術式；未經真實病人驗證。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model.py" />
      <source>Model "{name}" ({version}): positions from the starter model, which was trained on simulated data; ranges from {patients} patients, {cases} of them with this procedure.</source>
      <translation>模型「{name}」（{version}）：位置來自以模擬資料訓練的初始模型；範圍來自 {patients} 位病人，其中 {cases} 位採用此術式。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model.py" />
      <source>Clinic model "{name}" ({version}): learned from {patients} patients, {cases} of them with this procedure.</source>
      <translation>本院模型「{name}」（{version}）：學自 {patients} 位病人，其中 {cases} 位採用此術式。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>The model file is damaged: its content does not match its version.</source>
      <translation>模型檔已損毀：內容與版本不符。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>The model file is damaged: {reason}.</source>
      <translation>模型檔已損毀：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>This is not a Cheilo model file.</source>
      <translation>這不是 Cheilo 模型檔。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>The model has format {found}; this Cheilo reads {known}.</source>
      <translation>模型的格式版本為 {found}，此版本的 Cheilo 只能讀取 {known}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>a table has the wrong size, or holds something that is no number</source>
      <translation>有一個表大小不對，或含有非數值內容</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>its ranges are for other landmarks</source>
      <translation>其範圍對應的是其他標記點</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/pairs.py" />
      <source>A photo looks mirrored: the points of the patient's left lie on the right.</source>
      <translation>有一張照片似乎左右顛倒：病人左側的點位於右側。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/pairs.py" />
      <source>Some landmarks look swapped: they are not in anatomical order.</source>
      <translation>部分標記點似乎標反了：不符合解剖順序。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/pairs.py" />
      <source>Landmark {name} moved far more, or far less, than in other patients. It may be mismarked.</source>
      <translation>標記點 {name} 的位移遠大於或遠小於其他病人，可能標記有誤。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/pairs.py" />
      <source>The follow-up photo may be mirrored: its asymmetry is on the sound side.</source>
      <translation>追蹤照片可能左右顛倒：不對稱出現在健側。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>This anatomy is unlike any that the model was trained on, so the result and its range are less sure. Check the landmarks, and that the photo is from the front.</source>
      <translation>此形態與模型訓練時見過的都不同，結果及其範圍較不確定。請檢查標記點，並確認照片為正面照。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>The cleft or some landmarks were placed automatically and are not yet confirmed.</source>
      <translation>唇裂類型或部分標記點為自動辨識，尚未確認。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>Too few past patients had this procedure for the model to learn its own effect.</source>
      <translation>採用此術式的過去病人太少，模型無法學到該術式本身的影響。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>The model shows no further change after five years.</source>
      <translation>五年以後，模型不再顯示變化。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>Surgery does not move this point: {name}.</source>
      <translation>手術不會移動此點：{name}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>The stored prediction has format {found}; this Cheilo reads {known}.</source>
      <translation>儲存的預測格式版本為 {found}，此版本的 Cheilo 只能讀取 {known}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>The stored prediction is damaged: {reason}.</source>
      <translation>儲存的預測已損毀：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/predictor.py" />
      <source>The time since surgery must be from 0 to {most} months.</source>
      <translation>術後時間須介於 0 到 {most} 個月之間。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/predictor.py" />
      <source>The age must be from 0 to {most} months.</source>
      <translation>月齡須介於 0 到 {most} 個月之間。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/predictor.py" />
      <source>"{name}" is unknown. Choose from: {known}.</source>
      <translation>無法辨識「{name}」。可選：{known}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/report.py" />
      <source>Patients scored: {patients}. Visits: {visits}.</source>
      <translation>已評估 {patients} 位病人、{visits} 次追蹤。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/report.py" />
      <source>This cohort has simulated patients, so these figures are not accuracy on real ones.</source>
      <translation>此世代含有模擬病人，這些數字不代表在真實病人上的準確度。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/report.py" />
      <source>The model predicts these patients better than the clinic's average change does.</source>
      <translation>模型對這些病人的預測優於本院的平均變化。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/report.py" />
      <source>No skill beyond the clinic's average change is shown.</source>
      <translation>未顯示出優於本院平均變化的預測能力。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/report.py" />
      <source>The 90% ranges held {percent:.1f}% of the real landmarks.</source>
      <translation>90% 範圍涵蓋了 {percent:.1f}% 的實際標記點。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/revision.py" />
      <source>Chance of a second operation, from {patients} simulated patients: {percent}%.</source>
      <translation>依 {patients} 位模擬病人估計，再次手術的機率為 {percent}%。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/revision.py" />
      <source>Of {patients} past patients, {percent}% needed a second operation on the lip.</source>
      <translation>在 {patients} 位過去的病人中，{percent}% 需要再次進行唇部手術。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/revision.py" />
      <source>Estimated chance of a second operation on the lip: {percent}%, from {patients} past patients.</source>
      <translation>依 {patients} 位過去的病人估計，再次進行唇部手術的機率為 {percent}%。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>This model</source>
      <translation>此模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Current model</source>
      <translation>目前模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Starter model</source>
      <translation>初始模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Average change</source>
      <translation>平均變化</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Average result</source>
      <translation>平均結果</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Ridge regression</source>
      <translation>脊迴歸</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Counter-propagation</source>
      <translation>反傳遞網路</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>{point}, cleft side</source>
      <translation>{point}（患側）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>{point}, sound side</source>
      <translation>{point}（健側）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Mean error</source>
      <translation>平均誤差</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>All landmarks (% of mouth width)</source>
      <translation>全部標記點（占口寬 %）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>On held-out patients it beats the current model.</source>
      <translation>在未參與訓練的病人上，它優於目前的模型。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>On held-out patients it does not clearly beat the current model.</source>
      <translation>在未參與訓練的病人上，它沒有明顯優於目前的模型。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Its estimate of a second operation beats the base rate, and will be shown.</source>
      <translation>它對再次手術的估計優於整體比例，將予以顯示。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>No estimate of a second operation beats the base rate, so the base rate is shown.</source>
      <translation>對再次手術的估計都未優於整體比例，因此顯示整體比例。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Aligning the visits</source>
      <translation>正在對齊各次追蹤</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Scoring simpler methods</source>
      <translation>正在評估簡單方法</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Estimating revisions</source>
      <translation>正在估計修整手術</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>The cohort is too small: training needs at least {fewest} patients with one kind of cleft, and it has {unilateral} unilateral and {bilateral} bilateral that can be used.</source>
      <translation>世代人數太少：訓練至少需要 {fewest} 位同類唇裂病人，目前可用的有單側 {unilateral} 位、雙側 {bilateral} 位。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Cross-validating: round {number} of {count}</source>
      <translation>正在交叉驗證：第 {number} 輪，共 {count} 輪</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Training on all patients</source>
      <translation>正在用全部病人訓練</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Scoring the current model</source>
      <translation>正在評估目前的模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/dicom.py" />
      <source>DICOM cannot hold “{text}”: the limit is 64 letters or 21 Chinese characters, without {separators}.</source>
      <translation>DICOM 無法容納「{text}」：最多 64 個字母或 21 個中文字，且不能含有 {separators}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/dicom_reader.py" />
      <source>{name} is a DICOM file that holds no photo, or is truncated.</source>
      <translation>{name} 是不含照片的 DICOM 檔，或者檔案不完整。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/dicom_reader.py" />
      <source>{name} uses a DICOM compression that Cheilo cannot read ({syntax}). Export it uncompressed.</source>
      <translation>{name} 使用了 Cheilo 無法讀取的 DICOM 壓縮方式（{syntax}）。請以未壓縮的方式匯出。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/export.py" />
      <source>Cannot save {name}: the name must end in one of {suffixes}.</source>
      <translation>無法儲存 {name}：檔名須以 {suffixes} 其中之一結尾。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/limits.py" />
      <source>{name} is too large: {width} × {height} pixels, and the limit is {limit} megapixels.</source>
      <translation>{name} 太大：{width} × {height} 像素，上限為 {limit} 百萬像素。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is a simulation made by Cheilo, not a patient's photo. Open the original photo.</source>
      <translation>{name} 是 Cheilo 產生的模擬圖，不是病人照片。請開啟原始照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is empty, so it is not a photo.</source>
      <translation>{name} 是空的檔案，不是照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is not a photo that Cheilo reads: JPEG, PNG, TIFF, BMP, WebP, HEIC or DICOM.</source>
      <translation>{name} 不是 Cheilo 能讀取的照片格式：JPEG、PNG、TIFF、BMP、WebP、HEIC 或 DICOM。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is a camera's raw file. Export it as JPEG or TIFF first.</source>
      <translation>{name} 是相機的 RAW 檔。請先匯出為 JPEG 或 TIFF。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>There is not enough memory to open {name}.</source>
      <translation>記憶體不足，無法開啟 {name}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is damaged or truncated, so it cannot be read as a photo. Copy it again.</source>
      <translation>{name} 已損毀或不完整，無法當作照片讀取。請重新複製。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/strip.py" />
      <source>SIMULATION, not a photo</source>
      <translation>模擬圖，非真實照片</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/repair/lip.py" />
      <source>A point has been moved where no lip could follow. Move it back, or reset the result.</source>
      <translation>有一個點被移到了唇部無法到達的位置。請把它移回，或重設效果。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>typical result</source>
      <translation>一般效果</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>{procedure}, {time} after surgery, {result}.</source>
      <translation>{procedure}，術後 {time}，{result}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>1 week</source>
      <translation>1 週</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>{count} weeks</source>
      <translation>{count} 週</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>1 month</source>
      <translation>1 個月</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>{count} months</source>
      <translation>{count} 個月</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>1 year</source>
      <translation>1 年</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>{count} years</source>
      <translation>{count} 年</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/fisher.toml" />
      <source>Fisher anatomical subunit</source>
      <translation>Fisher 解剖次單位法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/fisher.toml" />
      <source>The cuts follow the natural lines of the lip. The scar mirrors the ridge on the sound side, with a tiny triangle just above the red lip and no cut round the nostril.</source>
      <translation>切口順著唇部的自然線條。疤痕與健側的人中脊對稱，唇紅上方有一個很小的三角，鼻孔周圍不做切口。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/manchester.toml" />
      <source>Manchester</source>
      <translation>Manchester 法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/manchester.toml" />
      <source>Each side is closed in a straight line, and the middle of the lip keeps its own red border. The two scars run down through the red lip.</source>
      <translation>兩側各沿直線縫合，唇中央保留原有的唇紅。兩條疤痕向下穿過唇紅。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/millard-bilateral.toml" />
      <source>Millard bilateral</source>
      <translation>Millard 雙側唇裂修補法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/millard-bilateral.toml" />
      <source>Both sides are closed at once round a shield of skin in the middle of the lip. The red lip under it is built from the two sides. Scars also run under both nostrils.</source>
      <translation>圍繞唇中央一塊盾形皮膚，同時縫合兩側。其下方的唇紅由兩側的組織構成。兩側鼻孔下方也有疤痕。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/millard.toml" />
      <source>Millard rotation-advancement</source>
      <translation>Millard 旋轉推進法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/millard.toml" />
      <source>The inner part of the lip is turned down and the outer part moved across to fill the space. The scar curves up to the base of the nose and runs under the nostril.</source>
      <translation>把內側的唇組織向下旋轉，再把外側的唇組織推過來填補空隙。疤痕呈弧形向上到鼻底，並延伸到鼻孔下方。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/mohler.toml" />
      <source>Mohler</source>
      <translation>Mohler 法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/mohler.toml" />
      <source>A straighter form of rotation-advancement that reaches a little way up the columella. The scar mirrors the ridge on the sound side of the lip.</source>
      <translation>切口較直的旋轉推進法，略微延伸到鼻小柱上。疤痕與健側的人中脊對稱。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/mulliken.toml" />
      <source>Mulliken</source>
      <translation>Mulliken 法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/mulliken.toml" />
      <source>Both sides are closed at once. The middle of the lip is made narrow, to allow for growth, and the red lip under it is built from the two sides, which meet in the midline.</source>
      <translation>同時縫合兩側。唇中央做得較窄，為成長預留空間；其下方的唇紅由兩側的組織在中線會合而成。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/noordhoff.toml" />
      <source>Noordhoff (Chang Gung)</source>
      <translation>羅慧夫（Noordhoff，長庚）法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/noordhoff.toml" />
      <source>Rotation-advancement with little or no cut round the nostril, a small skin triangle, and a triangle of red lip that fills out the thin side.</source>
      <translation>一種旋轉推進法：鼻孔周圍少做或不做切口，加一個小的皮膚三角瓣，並用唇紅三角瓣補足較薄的一側。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/onizuka.toml" />
      <source>Onizuka</source>
      <translation>鬼塚（Onizuka）法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/onizuka.toml" />
      <source>Rotation-advancement with a small triangle just above the red lip. The scar curves up to the base of the nose and has one small notch.</source>
      <translation>在唇紅上方加一個小三角瓣的旋轉推進法。疤痕呈弧形向上到鼻底，中間有一個小轉折。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/straight-line.toml" />
      <source>Straight line (Rose-Thompson)</source>
      <translation>直線法（Rose-Thompson）</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/straight-line.toml" />
      <source>Two gently bent cuts straighten as they are sewn together, which adds a little length. The scar is one straight line from the red lip to the nostril.</source>
      <translation>兩條略彎的切口縫合後變直，使唇高略為增加。疤痕是從唇紅到鼻孔的一條直線。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/tennison-randall.toml" />
      <source>Tennison-Randall triangular flap</source>
      <translation>Tennison-Randall 三角瓣法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/tennison-randall.toml" />
      <source>A triangle of skin from the outer part of the lip is set into the inner part to lengthen it. The scar is straight above and zigzags in the lower part of the lip.</source>
      <translation>把外側唇的一塊三角形皮膚嵌入內側唇，使其加長。疤痕上段是直線，下段呈鋸齒形。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/west-china.toml" />
      <source>West China (Shi)</source>
      <translation>華西法（Shi）</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/west-china.toml" />
      <source>Rotation-advancement planned by a geometric rule that levels the bow of the lip. The scar curves up to the base of the nose, with no cut round the nostril.</source>
      <translation>依幾何原理設計的旋轉推進法，使唇弓兩側等高。疤痕呈弧形向上到鼻底，鼻孔周圍不做切口。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>time not stated, assumed early</source>
      <translation>未註明時間，視為術後早期</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>after moulding</source>
      <translation>經術前塑形</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>24% asymmetry by a formula not seen</source>
      <translation>不對稱度 24%，計算公式不詳</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>Cutting03 found none</source>
      <translation>Cutting03 未發現不對稱</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>Mohler, at 1 to 13 months</source>
      <translation>Mohler 法，術後 1 至 13 個月</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>Cutting, Plast Reconstr Surg 2003 (journal unverified)</source>
      <translation>Cutting, Plast Reconstr Surg 2003（期刊未查證）</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>at one year of age</source>
      <translation>1 歲時</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>time not stated</source>
      <translation>未註明時間</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>Mohler, after 2 years</source>
      <translation>Mohler 法，術後 2 年以上</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>four groups pooled, 1.21 to 1.36</source>
      <translation>四組合併，1.21 至 1.36</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>Chang, Plast Reconstr Surg 2010 (citation unverified)</source>
      <translation>Chang, Plast Reconstr Surg 2010（出處未查證）</translation>
    </message>
  </context>
</TS>

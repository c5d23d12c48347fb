<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>cheilo</name>
    <message>
      <location filename="../../../app/cheilo_app/commands/evaluate.py" />
      <source>The report of cheilo evaluate lists them all.</source>
      <translation>cheilo evaluate 的报告会全部列出。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Two records have the hospital number {number}. Name one by its id.</source>
      <translation>有两份病历的住院号都是 {number}。请用 id 指定其中一份。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>No patient has the hospital number or id {name}.</source>
      <translation>没有住院号或 id 为 {name} 的患者。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Photos: {count}</source>
      <translation>照片：{count} 张</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>A patient has no field "{name}". `list --json` shows the fields.</source>
      <translation>患者没有“{name}”字段。可用 `list --json` 查看各字段。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>"{text}" is no value for {name}: {reason}.</source>
      <translation>“{text}”不能作为 {name} 的值：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Photos marked: {marked} of {count}. Confirm them in the window.</source>
      <translation>{count} 张照片中已标记 {marked} 张。请在窗口中确认。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Original photo exported</source>
      <translation>已导出原始照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Erasing cannot be undone, even from a backup. Add --yes to go on.</source>
      <translation>彻底删除后无法撤销，备份也无法找回。如要继续，请加上 --yes。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>This case needs a frontal photo of the open cleft with confirmed landmarks.</source>
      <translation>此病例需要一张已确认标志点的术前正面照片。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Created a demo library of synthetic phantoms. It needs no passphrase.</source>
      <translation>已创建由合成面部组成的演示病例库，无需密码。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Recovery key: {key}</source>
      <translation>恢复密钥：{key}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Print it and lock it away. It is the only way in if the passphrase is forgotten, and is not shown again.</source>
      <translation>请打印并上锁保管。忘记密码时只能靠它打开病例库，且不会再次显示。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>The passphrase is changed. Earlier backups keep the old one.</source>
      <translation>密码已修改。之前的备份仍使用旧密码。</translation>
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
      <translation>已跳过：</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Saved:</source>
      <translation>已保存：</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>A table is saved as an Excel workbook. End its name with .xlsx.</source>
      <translation>表格以 Excel 工作簿保存，文件名请以 .xlsx 结尾。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Patients written: {count}.</source>
      <translation>已写入 {count} 位患者。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>A cohort file is JSON Lines. For the patient table, add --patients and name an .xlsx file.</source>
      <translation>队列文件的格式是 JSON Lines。如需患者表，请加上 --patients 并指定 .xlsx 文件。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Follow-up visits written: {count}. Only confirmed pairs with consent to share are exported.</source>
      <translation>已写入 {count} 次随访。只导出已确认且同意共享的术前术后配对。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>The backup was written and verified.</source>
      <translation>备份已写入并通过校验。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Passphrase or recovery key:</source>
      <translation>密码或恢复密钥：</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>The bundle was written and verified.</source>
      <translation>病例包已写入并通过校验。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Passphrase of {name}:</source>
      <translation>{name} 的密码：</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>"{ours}" here, "{theirs}" there</source>
      <translation>本库为“{ours}”，对方为“{theirs}”</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Every record and photo is sound. Patients: {count}.</source>
      <translation>所有病历和照片均完好。共 {count} 位患者。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Last backup: {date}</source>
      <translation>上次备份：{date}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>No backup yet</source>
      <translation>尚未备份</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>Add --face with a number from 1, at the picture's left, to {count}.</source>
      <translation>请加上 --face 和编号：从画面左侧起，1 到 {count}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>Cleft, as given: {cleft}.</source>
      <translation>指定的唇裂类型：{cleft}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>Found, not yet confirmed: {cleft}.</source>
      <translation>识别结果（尚未确认）：{cleft}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>Check these points first: {names}.</source>
      <translation>请先检查这些点：{names}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>--caliper takes two landmarks and a number. The landmarks: {names}.</source>
      <translation>--caliper 需要两个标志点和一个数值。可用的标志点：{names}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>A passphrase is needed. Set {variable}, or run this in a terminal.</source>
      <translation>需要密码。请设置 {variable}，或在终端中运行。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>The passphrase is empty.</source>
      <translation>密码为空。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>New passphrase:</source>
      <translation>新密码：</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>The same again:</source>
      <translation>再输入一次：</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>This passphrase is short enough to be guessed. Change it before real use.</source>
      <translation>此密码太短，容易被猜到。正式使用前请修改。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/predict.py" />
      <source>Found: {cleft}.</source>
      <translation>识别结果：{cleft}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/predict.py" />
      <source>--out and --json name the same file.</source>
      <translation>--out 和 --json 指向同一个文件。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/predict.py" />
      <source>The demo library's model learned from synthetic faces and is not for a patient.</source>
      <translation>演示病例库的模型学自合成面部，不能用于患者。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/self_test.py" />
      <source>FAILED</source>
      <translation>未通过</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/self_test.py" />
      <source>Passed</source>
      <translation>通过</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/self_test.py" />
      <source>{failures} of {count} checks failed.</source>
      <translation>{count} 项检查中有 {failures} 项未通过。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/sheet.py" />
      <source>--size is from 100 to 1200, and --months takes at most {limit}.</source>
      <translation>--size 的范围是 100 到 1200，--months 最多可给 {limit} 个。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/sheet.py" />
      <source>Left out {name}: {reason}</source>
      <translation>已略去 {name}：{reason}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/sheet.py" />
      <source>{folder} has no photo with a landmark file of its name and a cleft to repair.</source>
      <translation>{folder} 中没有既带同名标志点文件、又有待修复唇裂的照片。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/sheet.py" />
      <source>{name} (synthetic)</source>
      <translation>{name}（合成）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/train.py" />
      <source>Give --cohort and --out, or --library.</source>
      <translation>请给出 --cohort 和 --out，或 --library。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/train.py" />
      <source>Saved model "{name}" ({version}) as {path}.</source>
      <translation>已将模型“{name}”（{version}）保存为 {path}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/compose.py" />
      <source>1  Photo</source>
      <translation>1  照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/compose.py" />
      <source>2  Landmarks</source>
      <translation>2  标志点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/compose.py" />
      <source>3  Result</source>
      <translation>3  效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/compose.py" />
      <source>Two photos</source>
      <translation>两张照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Family view</source>
      <translation>家属视图</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Handout…</source>
      <translation>家属说明单…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Save the clinical report…</source>
      <translation>保存临床报告…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Save the handout</source>
      <translation>保存家属说明单</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>handout</source>
      <translation>家属说明单</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Handout saved</source>
      <translation>已保存家属说明单</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Save the clinical report</source>
      <translation>保存临床报告</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>clinical-report</source>
      <translation>临床报告</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Clinical report saved</source>
      <translation>已保存临床报告</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Cannot save {name}: the name must end in .pdf.</source>
      <translation>无法保存 {name}：文件名须以 .pdf 结尾。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Saved {name}.</source>
      <translation>已保存 {name}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Close</source>
      <translation>关闭</translation>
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
      <translation>正在生成…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Simulation</source>
      <translation>模拟图</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Incisions</source>
      <translation>切口</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Scar</source>
      <translation>瘢痕</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/guide.py" />
      <source>User guide</source>
      <translation>使用指南</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Follow your team's instructions on feeding, on pain relief and on cleaning the wound.</source>
      <translation>喂养、止痛和伤口清洁，请按医护人员的指导进行。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Protect the lip from knocks while it heals, and the scar from the sun for the first year.</source>
      <translation>伤口愈合期间避免碰撞唇部，术后一年内注意瘢痕防晒。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Contact the clinic at once if there is fever, bleeding, pus or spreading redness, if the wound opens, or if drinking is difficult. If breathing is difficult, get emergency help.</source>
      <translation>如有发热、出血、流脓、红肿扩大、伤口裂开或吃奶喝水困难，请立即联系医院。如有呼吸困难，请立即急诊就医。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Come to every follow-up visit, and bring your questions.</source>
      <translation>请按时复诊，有疑问可随时向医生提出。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Cleft lip repair: what to expect</source>
      <translation>唇裂修复术：术后效果参考</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Healing over time</source>
      <translation>愈合过程</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Good to know</source>
      <translation>注意事项</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>The operation: {name}</source>
      <translation>手术方法：{name}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Handout for the family</source>
      <translation>家属说明单</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Choose where to save…</source>
      <translation>选择保存位置…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Use this advice for other families too</source>
      <translation>以后也使用这些注意事项</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Standard advice</source>
      <translation>恢复默认内容</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Patient's name</source>
      <translation>患者姓名</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Clinic's name</source>
      <translation>医院或科室</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Phone or address</source>
      <translation>电话或地址</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Advice</source>
      <translation>注意事项</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>The handout always says that results vary and that a second operation may be needed.</source>
      <translation>说明单上总会写明：效果因人而异，可能需要再次手术。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>The advice is longer than the limit of {limit} characters.</source>
      <translation>注意事项超过了 {limit} 字的上限。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Optional</source>
      <translation>选填</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Results vary from one person to the next, and no result can be promised. Some difference between the two sides and a scar remain. A second operation may be needed.</source>
      <translation>手术效果因人而异，无法保证。术后两侧仍会有些差别，也会留下瘢痕。以后可能需要再次手术。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>The scar stands out most in the first months, then slowly softens and fades.</source>
      <translation>瘢痕在最初几个月最明显，之后会慢慢变软、变淡。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>The pictures show today's face: they do not show growth.</source>
      <translation>图中是现在的面容，没有体现生长发育。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>A simple drawing. The surgeon fits the cuts to each lip.</source>
      <translation>此图仅为示意。医生会根据每个人的情况设计切口。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Less even</source>
      <translation>不太对称</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Typical</source>
      <translation>一般</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>More even</source>
      <translation>比较对称</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Typical result, {time} after surgery</source>
      <translation>术后 {time}的一般效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Before</source>
      <translation>术前</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>The simulations were drawn by a computer. They are not photos.</source>
      <translation>模拟图由计算机生成，不是真实照片。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/paper.py" />
      <source>No Chinese font is installed.</source>
      <translation>未安装中文字体。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Clinical report</source>
      <translation>临床报告</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>unknown</source>
      <translation>不详</translation>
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
      <translation>唇裂类型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Hospital number</source>
      <translation>住院号</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Procedure</source>
      <translation>术式</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Date of birth</source>
      <translation>出生日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Age at surgery, months</source>
      <translation>手术月龄</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Date of the photo</source>
      <translation>拍摄日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Before, with the landmarks</source>
      <translation>术前及标志点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Predicted</source>
      <translation>预测</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Typical result with 90% ranges</source>
      <translation>一般效果及 90% 范围</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Each circle should hold the real point 90% of the time.</source>
      <translation>实际位置应有 90% 的概率落在圆圈内。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Ratio</source>
      <translation>比值</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>90% range</source>
      <translation>90% 范围</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Each range should hold the real result 90% of the time. A ratio of 1 means equal sides.</source>
      <translation>实际结果应有 90% 的概率落在所示范围内。比值为 1 表示两侧相等。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Millimetres</source>
      <translation>毫米</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>What this rests on</source>
      <translation>预测依据</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>An aid to talking with a family: no promise, and no plan for surgery.</source>
      <translation>仅用于辅助与家属沟通，不是效果承诺，也不是手术方案。</translation>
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
      <translation>手术后嘴唇可能的样子</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>This is a guide, not a promise.</source>
      <translation>仅供参考，不是承诺。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Range</source>
      <translation>效果差异</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>The result may be more even, or less</source>
      <translation>效果可能更对称，也可能差一些</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Healing</source>
      <translation>愈合</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Operation</source>
      <translation>手术方法</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Synthetic cases</source>
      <translation>合成病例</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Synthetic cases, for demonstration</source>
      <translation>合成病例，仅供演示</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>These faces were made by a computer. They are not patients.</source>
      <translation>这些面部由计算机生成，不是真实患者。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Other children</source>
      <translation>其他孩子</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Real results of children with a similar cleft</source>
      <translation>唇裂情况相似的孩子的真实效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Their families have allowed these photos to be shown. Every child heals differently.</source>
      <translation>这些照片已获家属同意展示。每个孩子的恢复情况都不一样。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Some are mirrored, to put the cleft on the same side.</source>
      <translation>部分照片已左右翻转，使裂隙位于同一侧。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>After</source>
      <translation>术后</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>More cases</source>
      <translation>更多病例</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/jobs.py" />
      <source>There is not enough memory for this. Close other programs, or use a smaller photo.</source>
      <translation>内存不足。请关闭其他程序，或改用较小的照片。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/jobs.py" />
      <source>Cheilo ran into a fault of its own ({kind}). Your work is unchanged.</source>
      <translation>Cheilo 出现内部错误（{kind}）。您的工作内容未受影响。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>No such file or directory</source>
      <translation>文件或文件夹不存在</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>Permission denied</source>
      <translation>没有权限，或文件正被其他程序使用</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>Is a directory</source>
      <translation>这是一个文件夹</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>No space left on device</source>
      <translation>磁盘空间不足</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>Read-only file system</source>
      <translation>磁盘为只读</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>First let the work in progress end, and read its report.</source>
      <translation>请先等当前任务结束，并查看其报告。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Patient</source>
      <translation>患者</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Date of surgery</source>
      <translation>手术日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Last photo (months)</source>
      <translation>最近照片（术后月数）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>State</source>
      <translation>状态</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Due since</source>
      <translation>应随访日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Open the record</source>
      <translation>打开病历</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Operated: {operated}. With a follow-up photo: {seen}. Overdue: {overdue}. Lost to follow-up: {lost} ({share:.0%}).</source>
      <translation>已手术 {operated} 例，有随访照片 {seen} 例，逾期 {overdue} 例，失访 {lost} 例（{share:.0%}）。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Photos are wanted at these months after surgery, as the library's settings say: {months}. Children who do not come back may have done better or worse than those who do.</source>
      <translation>按病例库设置，应在术后这些月份拍照：{months}。未回来复诊的孩子，效果可能比复诊的更好，也可能更差。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Results</source>
      <translation>手术效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Predicted against real</source>
      <translation>预测与实际</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Follow-up</source>
      <translation>随访</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Unilateral</source>
      <translation>单侧</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Bilateral</source>
      <translation>双侧</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Measure</source>
      <translation>测量指标</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>By procedure</source>
      <translation>按术式</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>By severity</source>
      <translation>按严重程度</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>By surgeon</source>
      <translation>按术者</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>By time since surgery</source>
      <translation>按术后时间</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Groups</source>
      <translation>分组</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>All visits</source>
      <translation>全部随访</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Under 5 months</source>
      <translation>不足 5 个月</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>From 5 months</source>
      <translation>5 个月及以上</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Time since surgery</source>
      <translation>术后时间</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Export the table…</source>
      <translation>导出表格…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Audit</source>
      <translation>疗效回顾</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Patients</source>
      <translation>患者</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Mean</source>
      <translation>均值</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>SD</source>
      <translation>标准差</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Cleft width</source>
      <translation>裂隙宽度</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Mean
miss</source>
      <translation>平均
误差</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Real less
predicted</source>
      <translation>实际减
预测</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Landmarks'
miss</source>
      <translation>标志点
误差</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Reading the results…</source>
      <translation>正在读取结果…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>A result counts once the photos before and after surgery have confirmed landmarks, and the record has the procedure and the time since surgery.</source>
      <translation>术前、术后照片的标志点均已确认，且病历中有术式和术后时间，该结果才会计入。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>No results of this kind yet</source>
      <translation>还没有此类结果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>This is no ranking. Severity drives both the choice of procedure and the result, so read each group with its cleft width before surgery.</source>
      <translation>这不是排名。严重程度既影响术式选择，也影响效果，请结合各组的术前裂隙宽度来看。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Lost to follow-up: {lost} of {count}.</source>
      <translation>{count} 例中失访 {lost} 例。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Visits left out as mismarked or mirrored: {count}.</source>
      <translation>因标记有误或照片镜像而未计入的随访：{count} 次。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Export the table, with names and not encrypted</source>
      <translation>导出表格（含姓名，不加密）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Export the table, with hospital numbers and not encrypted</source>
      <translation>导出表格（含住院号，不加密）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Exporting…</source>
      <translation>正在导出…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Rows written: {count}.</source>
      <translation>已写入 {count} 行。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Published: {source}, {time}</source>
      <translation>文献：{source}，{time}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Months since surgery</source>
      <translation>术后月数</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Each dot is a visit; click one to see the patient.</source>
      <translation>每个点是一次随访，单击可查看该患者。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Each dot is a patient; click one to see them.</source>
      <translation>每个点是一位患者，单击可查看。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>A diamond is a mean, with one standard deviation to each side.</source>
      <translation>菱形为均值，两侧各延伸一个标准差。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>On the dashed line both sides are equal.</source>
      <translation>虚线表示两侧相等。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Published figures were measured in other ways, so they match only roughly.</source>
      <translation>文献数据的测量方法不同，只能大致对照。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Cheilo has no published figure to set beside this.</source>
      <translation>Cheilo 没有可与此对照的文献数据。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Shown before surgery</source>
      <translation>术前已展示</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Starter model, made now</source>
      <translation>初始模型，现在生成</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>{measure}, predicted</source>
      <translation>{measure}（预测）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>{measure}, real</source>
      <translation>{measure}（实际）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>On the dashed line the prediction was exact.</source>
      <translation>落在虚线上表示预测与实际一致。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>A landmark's miss is a share of the mouth's width.</source>
      <translation>标志点误差以占口宽的比例表示。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Grey dots had no prediction from before surgery, so the starter model stands in: it was trained on simulated data, and has seen none of these patients.</source>
      <translation>灰点没有术前预测，由初始模型代替；该模型用模拟数据训练，未见过这些患者。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Lost to follow-up</source>
      <translation>失访</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Overdue</source>
      <translation>逾期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Nothing due</source>
      <translation>无待随访</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Follow-up visits</source>
      <translation>随访次数</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Simulated</source>
      <translation>模拟</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Audit exported</source>
      <translation>已导出疗效回顾</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>better result</source>
      <translation>较好效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>weaker result</source>
      <translation>较差效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>adjusted</source>
      <translation>已调整</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>No prediction was kept, and the recorded procedure does not suit this cleft.</source>
      <translation>没有保存的预测，且所记录的术式不适用于此唇裂。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>This prediction was made just now, and was never shown to the family.</source>
      <translation>此预测是刚刚生成的，从未向家属展示。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>This prediction is not known to date from before the surgery, so it is no fair test.</source>
      <translation>无法确定此预测是在术前做出的，因此不能作为公平的检验。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>It is for another procedure than the one performed.</source>
      <translation>预测所用术式与实际术式不同。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>It is for another time since surgery than the follow-up photo.</source>
      <translation>预测的术后时间与随访照片不同。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>Adjusted by the clinician.</source>
      <translation>已由医生调整。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>It shows one end of the range, not the typical result.</source>
      <translation>显示的是范围的一端，而非一般效果。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>Before surgery</source>
      <translation>术前</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>Simulation for {time}</source>
      <translation>术后 {time}的模拟图</translation>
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
      <translation>预测</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Landmark</source>
      <translation>标志点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Miss</source>
      <translation>误差</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>In range</source>
      <translation>在范围内</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Real</source>
      <translation>实际</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Points: white predicted, amber real</source>
      <translation>白点为预测，橙点为实际</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Prediction and result</source>
      <translation>预测与结果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Landmarks</source>
      <translation>标志点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Measures</source>
      <translation>测量</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Drawing the prediction…</source>
      <translation>正在生成预测图…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Mean miss: {error:.1%} of mouth width. Landmarks within their 90% range: {within} of {count}.</source>
      <translation>平均误差为口宽的 {error:.1%}。{count} 个标志点中有 {within} 个在 90% 范围内。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Distances leave out growth and an opened mouth; the photos do not.</source>
      <translation>距离已扣除生长和张口的影响，照片则没有。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/screens.py" />
      <source>Train again</source>
      <translation>重新训练</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/screens.py" />
      <source>The model in use learnt from a patient who has since withdrawn or been removed.</source>
      <translation>当前模型学习过的患者中，已有人撤回同意或被删除。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/screens.py" />
      <source>Training</source>
      <translation>训练</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/trainer.py" />
      <source>Reading the pairs</source>
      <translation>正在读取配对</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/trainer.py" />
      <source>Scoring the model on this library's pairs</source>
      <translation>正在用本库的配对评估模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Pairs to check</source>
      <translation>待核对的配对</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Open the follow-up photo</source>
      <translation>打开随访照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Left out until corrected, as mismarked or mirrored: {count}</source>
      <translation>因标记有误或照片镜像，更正前暂不使用：{count}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>A patient counts with confirmed landmarks before and after surgery, the procedure, the time since surgery, and the family's consent to training. At least {fewest} are needed.</source>
      <translation>患者须有已确认的术前和术后标志点、术式、术后时间，且家属同意用于训练。至少需要 {fewest} 位。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Train</source>
      <translation>开始训练</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Train with cohort files…</source>
      <translation>加入队列文件训练…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Export landmarks for other centres…</source>
      <translation>导出标志点供其他中心使用…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Learn from your results</source>
      <translation>从本院的手术结果中学习</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Cohort file</source>
      <translation>队列文件</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Cohort files to pool with this library's pairs</source>
      <translation>要与本库配对合并的队列文件</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Patients ready: {patients}. Follow-up visits: {visits}.</source>
      <translation>可用患者 {patients} 位，随访 {visits} 次。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Checking the pairs…</source>
      <translation>正在核对配对…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>The model in use learnt from patients who have since withdrawn or been removed: {count}. Train again, or use the starter model.</source>
      <translation>当前模型学习过的患者中，已有 {count} 位撤回同意或被删除。请重新训练，或改用初始模型。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>The starter model, corrected by what it learnt</source>
      <translation>在初始模型上加以学习修正</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>The model that was in use at the time</source>
      <translation>当时正在使用的模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Built from published figures, with no patient</source>
      <translation>根据文献数据建立，未用任何患者</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Moves every lip as the clinic's lips move on average</source>
      <translation>按本院的平均变化移动每个唇部</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Gives every child the clinic's average result</source>
      <translation>对每个孩子都给出本院的平均结果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>A standard straight-line formula</source>
      <translation>标准的线性公式</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>A network that copies the most similar group of clefts</source>
      <translation>照搬最相似一组唇裂的网络</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Training step</source>
      <translation>训练步数</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Error, % of mouth width</source>
      <translation>误差（占口宽 %）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Beside simpler methods</source>
      <translation>与简单方法比较</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Each landmark and measure</source>
      <translation>各标志点和指标</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Error curve</source>
      <translation>误差曲线</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Way of predicting</source>
      <translation>预测方法</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Mean miss</source>
      <translation>平均误差</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>What it does</source>
      <translation>说明</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>The starter model</source>
      <translation>初始模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Starter model: trained on simulated data, not validated on patients.</source>
      <translation>初始模型：用模拟数据训练，未经真实患者验证。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Training corrects it with this clinic's own results. Each patient is then predicted by a model that never saw them, and the new model is used only if it misses by clearly less.</source>
      <translation>训练会用本院的手术结果修正它。随后每位患者都由未见过该患者的模型来预测；只有误差明显更小，才会启用新模型。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Its predictions are marked "{name}" ({version}).</source>
      <translation>它的预测会标注为“{name}”（{version}）。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>How closely the latest fit follows the patients that it learns from, which is not its accuracy. The curve rises where the model gives up effects that may be chance.</source>
      <translation>最近一次拟合与其训练患者的吻合程度，并非准确度。曲线上升处，是模型舍弃了可能出于偶然的效应。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>A miss is the distance from a predicted landmark to the real one, as a share of the mouth's width: 3% is about 1 mm on an infant. Smaller is better.</source>
      <translation>误差是预测标志点到实际位置的距离占口宽的比例：对婴儿而言，3% 约为 1 mm。越小越好。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>A measure's miss is in its own unit.</source>
      <translation>各指标的误差使用其自身的单位。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Each patient was predicted by a model that had not seen them.</source>
      <translation>每位患者都由未见过该患者的模型预测。</translation>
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
      <translation>未见改善</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Imported</source>
      <translation>已导入</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Cheilo model</source>
      <translation>Cheilo 模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Added</source>
      <translation>添加时间</translation>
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
      <translation>导出…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>This model was trained elsewhere, and has not had to beat the one in use on patients that it never saw. Use it for new predictions? You can go back at any time.</source>
      <translation>此模型在别处训练，尚未在它没见过的患者上证明优于当前模型。要用它做新的预测吗？可随时改回。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Use the imported model</source>
      <translation>使用导入的模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Remove model {number} for good? Predictions already shown stay.</source>
      <translation>要永久移除模型 {number} 吗？已展示过的预测会保留。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>The starter model takes its place.</source>
      <translation>将改用初始模型。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Remove the model</source>
      <translation>移除模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Export the model</source>
      <translation>导出模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>The model was saved. It holds no patient's data.</source>
      <translation>模型已保存，其中不含任何患者数据。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Import a model</source>
      <translation>导入模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/widgets.py" />
      <source>Demo library: these are simulated results of synthetic phantoms. They say nothing about real patients.</source>
      <translation>演示病例库：这些是合成面部的模拟结果，不代表真实患者。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/widgets.py" />
      <source>Time unknown</source>
      <translation>时间不详</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Moved to the bin.</source>
      <translation>已移到回收站。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>The photo {name}</source>
      <translation>照片 {name}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>The whole record</source>
      <translation>整份病历</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Bin</source>
      <translation>回收站</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Nothing in the bin is shown, trained on or shared. It stays here until you erase it.</source>
      <translation>回收站中的内容不会被展示、用于训练或共享，在彻底删除前会一直保留。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>What</source>
      <translation>内容</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Put back</source>
      <translation>还原</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Erase for good…</source>
      <translation>彻底删除…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Records to erase: {count}. This cannot be undone, and neither a merge nor a restore brings them back into this library. Backup files made earlier still hold them until you replace those.</source>
      <translation>将彻底删除 {count} 项记录。此操作无法撤销，合并或恢复备份都不会把它们带回本库。之前的备份文件在被替换前仍含有这些记录。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Erase for good</source>
      <translation>彻底删除</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Values that differ</source>
      <translation>不一致的内容</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Both libraries changed these. This library's value stands until you choose.</source>
      <translation>两个病例库都修改过这些内容。在您选择之前，以本库为准。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Here</source>
      <translation>本库</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>There</source>
      <translation>对方</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Keep the value here</source>
      <translation>保留本库的值</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Take the value from there</source>
      <translation>采用对方的值</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/consultation.py" />
      <source>This record is no longer in the library.</source>
      <translation>此记录已不在病例库中。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/consultation.py" />
      <source>Confirm and go on (Enter)</source>
      <translation>确认并继续 (Enter)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/consultation.py" />
      <source>Picture exported</source>
      <translation>已导出图片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/consultation.py" />
      <source>Landmarks exported</source>
      <translation>已导出标志点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>New passphrase</source>
      <translation>新密码</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>The same again</source>
      <translation>再输入一次</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Passphrase</source>
      <translation>密码</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Your recovery key</source>
      <translation>您的恢复密钥</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Print…</source>
      <translation>打印…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Save as PDF…</source>
      <translation>保存为 PDF…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>I have printed it or written it down</source>
      <translation>我已打印或抄写下来</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>This key is not shown again. Keep it, then tick the box.</source>
      <translation>此密钥不会再次显示。请妥善保存后再勾选。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>If the passphrase is forgotten, this key is the only way into the library and its backups. Anyone who has it can open them, so lock it away, apart from the computer.</source>
      <translation>忘记密码时，只有此密钥能打开病例库及其备份。任何人拿到它都能打开，请上锁保管，不要和电脑放在一起。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Cheilo recovery key</source>
      <translation>Cheilo 恢复密钥</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Type it in place of the passphrase.</source>
      <translation>在输入密码处输入它即可。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Save as PDF</source>
      <translation>保存为 PDF</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>PDF (*.pdf)</source>
      <translation>PDF (*.pdf)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Choose a place outside the library's own folder.</source>
      <translation>请选择病例库文件夹以外的位置。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>And more: {count}.</source>
      <translation>另有 {count} 条。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Library settings</source>
      <translation>病例库设置</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Follow-up photos at (months)</source>
      <translation>随访拍照时间（术后月数）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Lock when idle for (minutes)</source>
      <translation>闲置多久后锁定（分钟）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Cheilo backups</source>
      <translation>Cheilo 备份</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>A library is one encrypted folder, which you can move or copy. A few unrelated words make a good passphrase.</source>
      <translation>病例库是一个加密文件夹，可以移动或复制。几个互不相关的词连在一起就是很好的密码。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Create a library</source>
      <translation>创建病例库</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Create</source>
      <translation>创建</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Where to keep the library</source>
      <translation>病例库的存放位置</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Choose a folder for the library.</source>
      <translation>请为病例库选择一个文件夹。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>{name} already holds a library.</source>
      <translation>{name} 中已有病例库。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Passphrase or recovery key</source>
      <translation>密码或恢复密钥</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Unlock</source>
      <translation>解锁</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Create a library…</source>
      <translation>创建病例库…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Try the demo library</source>
      <translation>试用演示病例库</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Open a library…</source>
      <translation>打开病例库…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Restore a backup…</source>
      <translation>恢复备份…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>The library is locked</source>
      <translation>病例库已锁定</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>A safe home for your cases</source>
      <translation>安全保存您的病例</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Keep photos, consent and results encrypted on this computer, and show each family the real cases most like their child's.</source>
      <translation>照片、知情同意和手术结果都加密保存在这台电脑上，并可向家属展示与孩子最相似的真实病例。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Open a library</source>
      <translation>打开病例库</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>{name} is not a Cheilo library.</source>
      <translation>{name} 不是 Cheilo 病例库。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Drawing the demo cases…</source>
      <translation>正在生成演示病例…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Restore a backup</source>
      <translation>恢复备份</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Choose where to restore it, or the damaged library's folder</source>
      <translation>选择恢复到的位置，或已损坏病例库的文件夹</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Type the backup's passphrase or recovery key.</source>
      <translation>请输入备份的密码或恢复密钥。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Restoring…</source>
      <translation>正在恢复…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Backup restored</source>
      <translation>已恢复备份</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/fields.py" />
      <source>YYYY-MM-DD</source>
      <translation>年-月-日</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/fields.py" />
      <source>"{text}" is not a clear date. Type the year first, as in 2024-03-05.</source>
      <translation>“{text}”不是明确的日期。请先写年份，如 2024-03-05。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/fields.py" />
      <source>"{text}" is not a number of months.</source>
      <translation>“{text}”不是有效的月数。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/filing.py" />
      <source>Only if the dates are unknown</source>
      <translation>仅在日期不详时填写</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/filing.py" />
      <source>As they are</source>
      <translation>保持不变</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/filing.py" />
      <source>New patient…</source>
      <translation>新建患者…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/filing.py" />
      <source>Choose one patient from the list.</source>
      <translation>请从列表中选择一位患者。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Not recorded</source>
      <translation>未记录</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Remove the last</source>
      <translation>移除最后一次</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Add a revision…</source>
      <translation>添加二期修复…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Consent</source>
      <translation>知情同意</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Details</source>
      <translation>详细信息</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Revisions: {list}</source>
      <translation>二期修复：{list}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Add a revision</source>
      <translation>添加二期修复</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Photos taken after a revision are not shown as results of the first operation, or trained on.</source>
      <translation>二期修复之后拍的照片不会作为首次手术的效果展示，也不用于训练。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>What was done</source>
      <translation>手术内容</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>New patient</source>
      <translation>新建患者</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Give a hospital number or a name.</source>
      <translation>请填写住院号或姓名。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>✓ Confirmed</source>
      <translation>✓ 已确认</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>To confirm</source>
      <translation>待确认</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Photos</source>
      <translation>照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Save the original…</source>
      <translation>保存原始文件…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Stage, date and view…</source>
      <translation>阶段、日期和角度…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Move to another patient…</source>
      <translation>移到其他患者…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Photo</source>
      <translation>照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Add photos…</source>
      <translation>添加照片…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Add photos</source>
      <translation>添加照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>The camera's date, unless you type one</source>
      <translation>不填则使用相机记录的日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Adding photos…</source>
      <translation>正在添加照片…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Stage, date and view</source>
      <translation>阶段、日期和角度</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Move to another patient</source>
      <translation>移到其他患者</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Move</source>
      <translation>移动</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Moved to {patient}.</source>
      <translation>已移到 {patient}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Save the original</source>
      <translation>保存原始文件</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Saved the file exactly as it was imported, with its camera data.</source>
      <translation>已按导入时的原样保存文件，含相机信息。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>New</source>
      <translation>新建</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Known</source>
      <translation>已有</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>File or line</source>
      <translation>文件或行</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Why</source>
      <translation>原因</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Import photos</source>
      <translation>导入照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>None. It is optional.</source>
      <translation>无（可不选）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Dates</source>
      <translation>日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>As the list shows</source>
      <translation>根据名单判断</translation>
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
      <translation>患者名单</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Dates like 01/02/2024</source>
      <translation>01/02/2024 这类日期</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>A "Consent" column means</source>
      <translation>“同意”一列是指</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Record</source>
      <translation>病历</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>During</source>
      <translation>术中</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Born</source>
      <translation>出生</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Surgery</source>
      <translation>手术</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Consent: show · train · share</source>
      <translation>知情同意：展示 · 训练 · 共享</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>The folder that holds the patients' folders</source>
      <translation>存放各患者文件夹的文件夹</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Reading the folder…</source>
      <translation>正在读取文件夹…</translation>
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
      <translation>待核对</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Nothing to import. Cheilo reads folders like 0012345/pre-op/ or 2019/张三 0012345/术前/.</source>
      <translation>没有可导入的内容。Cheilo 能识别 0012345/pre-op/ 或 2019/张三 0012345/术前/ 这样的文件夹。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Importing…</source>
      <translation>正在导入…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Import finished</source>
      <translation>导入完成</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Landmarks are now being proposed in the background. Confirm them when you have a moment.</source>
      <translation>正在后台自动标记标志点，请在有空时确认。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Another child, before</source>
      <translation>其他孩子，术前</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Another child, after</source>
      <translation>其他孩子，术后</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Synthetic case, before</source>
      <translation>合成病例，术前</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Synthetic case, after</source>
      <translation>合成病例，术后</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Mirrored to match the cleft side</source>
      <translation>已左右翻转，使患侧一致</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>When</source>
      <translation>时间</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>User</source>
      <translation>用户</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>The newest changes and exports. The exported table has them all.</source>
      <translation>这里是最近的修改和导出记录。导出的表格包含全部记录。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Export the log…</source>
      <translation>导出日志…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Import the clinic's folders of photos, with a patient list if you have one, or add a first patient.</source>
      <translation>导入本院的照片文件夹（如有患者名单可一并导入），或添加第一位患者。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>No patients yet</source>
      <translation>还没有患者</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>No patient is selected</source>
      <translation>未选择患者</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Choose one from the list, or change the search.</source>
      <translation>请从列表中选择，或更改搜索条件。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Log</source>
      <translation>日志</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Back up…</source>
      <translation>备份…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Check the library</source>
      <translation>检查病例库</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Export every case as a bundle…</source>
      <translation>将全部病例导出为病例包…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Merge a bundle…</source>
      <translation>合并病例包…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Export the patient table…</source>
      <translation>导出患者表…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Bin…</source>
      <translation>回收站…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Library settings…</source>
      <translation>病例库设置…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Change the passphrase…</source>
      <translation>修改密码…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Make a new recovery key…</source>
      <translation>生成新的恢复密钥…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Leave the demo</source>
      <translation>退出演示</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Lock</source>
      <translation>锁定</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Confirm landmarks ({count})</source>
      <translation>确认标志点（{count}）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Values that differ ({count})</source>
      <translation>不一致的内容（{count}）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Demo library: every case is a synthetic phantom with a simulated result. No real photo can be added.</source>
      <translation>演示病例库：所有病例都是合成面部，结果均为模拟。不能添加真实照片。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>The model in use learnt from patients who have since withdrawn or been removed: {count}. Train it again.</source>
      <translation>当前模型学习过的患者中，已有 {count} 位撤回同意或被删除。请重新训练。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>All patients</source>
      <translation>全部患者</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Left cleft</source>
      <translation>左侧唇裂</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Right cleft</source>
      <translation>右侧唇裂</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Bilateral cleft</source>
      <translation>双侧唇裂</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Landmarks to confirm</source>
      <translation>标志点待确认</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>No before-and-after pair</source>
      <translation>没有术前术后配对</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Not asked about showing</source>
      <translation>尚未询问可否展示</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>May be shown</source>
      <translation>可以展示</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>May be trained on</source>
      <translation>可用于训练</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>May be shared</source>
      <translation>可以共享</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Surgeon: {name}</source>
      <translation>术者：{name}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Name or hospital number</source>
      <translation>姓名或住院号</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Filter</source>
      <translation>筛选</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Patients: {count}</source>
      <translation>患者：{count} 位</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/queue.py" />
      <source>Photos that you skipped: {count}.</source>
      <translation>已跳过 {count} 张照片。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/queue.py" />
      <source>Every frontal photo is confirmed.</source>
      <translation>所有正面照片均已确认。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>{procedure}, adjusted by hand</source>
      <translation>{procedure}（已手动调整）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Prediction shown</source>
      <translation>已展示的预测</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Months</source>
      <translation>月数</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Merge a duplicate into this record…</source>
      <translation>将重复病历合并到此病历…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Export as a bundle…</source>
      <translation>导出为病例包…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Predictions</source>
      <translation>预测</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Choose the other record of {patient}. Its photos and details move here, and a withdrawn consent in either record stands.</source>
      <translation>请选择 {patient} 的另一份病历。其照片和信息会移到这里；任一份病历中撤回的同意仍然算作撤回。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Merge a duplicate</source>
      <translation>合并重复病历</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Merge</source>
      <translation>合并</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Export as a table…</source>
      <translation>导出为表格…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Patients selected: {count}</source>
      <translation>已选 {count} 位患者</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Record "{answer}" for "{purpose}"? Patients: {count}.</source>
      <translation>要为 {count} 位患者将“{purpose}”记录为“{answer}”吗？</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Recorded, except for families who had refused: {count}. Change those one at a time.</source>
      <translation>已记录，但不包括曾经拒绝的 {count} 个家庭。这些请逐一修改。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Recorded.</source>
      <translation>已记录。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Record consent</source>
      <translation>记录知情同意</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Recording consent…</source>
      <translation>正在记录知情同意…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>Below</source>
      <translation>仰视</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>Other</source>
      <translation>其他</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>This photo is not frontal, so it needs no landmarks</source>
      <translation>这张不是正面照，无需标志点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>Back (PgUp)</source>
      <translation>上一张 (PgUp)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>Skip (PgDn)</source>
      <translation>跳过 (PgDn)</translation>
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
      <translation>待确认：{count}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record_bar.py" />
      <source>The record says {cleft}. Is this photo mirrored, or misfiled?</source>
      <translation>病历记录为{cleft}。这张照片是否左右颠倒，或放错了病历？</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Some photos are damaged</source>
      <translation>部分照片已损坏</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Back up, best to another disk</source>
      <translation>备份（最好存到另一块磁盘）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Backing up…</source>
      <translation>正在备份…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Records go back to how they are in the backup. Patients and photos added since then stay, and so do withdrawn consents and erasures.</source>
      <translation>病历将恢复到备份时的状态。之后添加的患者和照片会保留，已撤回的同意和已彻底删除的内容也保持不变。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>A bundle carries whole records, with names and photos, to another library. Send its passphrase by another route.</source>
      <translation>病例包可把完整病历（含姓名和照片）带到另一个病例库。请通过其他途径告知密码。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Export as a bundle</source>
      <translation>导出为病例包</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Export</source>
      <translation>导出</translation>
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
      <translation>合并病例包</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Type the passphrase that the bundle was given.</source>
      <translation>请输入为该病例包设置的密码。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Bundle merged</source>
      <translation>已合并病例包</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Merging…</source>
      <translation>正在合并…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>The log was saved.</source>
      <translation>日志已保存。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Export the log</source>
      <translation>导出日志</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Export landmarks for other centres</source>
      <translation>导出标志点供其他中心使用</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Every record and photo is sound.</source>
      <translation>所有病历和照片均完好。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Checking the library…</source>
      <translation>正在检查病例库…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Library checked</source>
      <translation>病例库检查完毕</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Change the passphrase</source>
      <translation>修改密码</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Change</source>
      <translation>修改</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>The recovery key stays as it is.</source>
      <translation>恢复密钥保持不变。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>The old recovery key will stop working, except on earlier backups.</source>
      <translation>旧的恢复密钥将失效，但仍可用于之前的备份。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Make a new recovery key</source>
      <translation>生成新的恢复密钥</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>{name} has changed since it was opened. Open it again.</source>
      <translation>{name} 在打开后已被修改，请重新打开。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Library</source>
      <translation>病例库</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Save to the library…</source>
      <translation>保存到病例库…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Case library</source>
      <translation>病例库</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Similar cases</source>
      <translation>相似病例</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>A message is waiting on the library's page.</source>
      <translation>病例库页面有一条待查看的消息。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Unlock or create a library first. The photo stays open.</source>
      <translation>请先解锁或创建病例库。照片会保持打开。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Whose photo is this?</source>
      <translation>这是谁的照片？</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Save to the library</source>
      <translation>保存到病例库</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Saved. From now on, each change and prediction is kept in the record.</source>
      <translation>已保存。此后的每次修改和预测都会存入病历。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Show this case large</source>
      <translation>放大查看此病例</translation>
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
      <translation>前往病例库</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Back to this patient</source>
      <translation>返回当前患者</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Open a library to see real results of clefts like this one.</source>
      <translation>打开病例库，即可查看类似唇裂的真实效果。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>The demo's synthetic cases are never shown beside a real photo. Open one of its own cases.</source>
      <translation>演示用的合成病例不会与真实照片并列显示。请打开演示病例库中的病例。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Find the clefts that led to results like this</source>
      <translation>查找术后效果与此相似的唇裂</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Mirrored</source>
      <translation>已翻转</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/canvas.py" />
      <source>Flipped left to right</source>
      <translation>已左右翻转</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/canvas.py" />
      <source>Synthetic face, not a patient.</source>
      <translation>合成面部，不是真实患者。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/canvas.py" />
      <source>Patient's right</source>
      <translation>患者右侧</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/canvas.py" />
      <source>Patient's left</source>
      <translation>患者左侧</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/cleft_picker.py" />
      <source>Not yet known</source>
      <translation>尚未确定</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/guide.py" />
      <source>Proposed</source>
      <translation>自动标记</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/guide.py" />
      <source>Doubtful</source>
      <translation>存疑</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/guide.py" />
      <source>Confirmed</source>
      <translation>已确认</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/model.py" />
      <source>Before (synthetic)</source>
      <translation>术前（合成）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/model.py" />
      <source>Opening the photo…</source>
      <translation>正在打开照片…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/model.py" />
      <source>Placing the points…</source>
      <translation>正在标记…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/opening.py" />
      <source>Your unsaved marking of this photo is back.</source>
      <translation>已恢复这张照片上未保存的标记。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/opening.py" />
      <source>The photo was turned upright.</source>
      <translation>照片已自动转正。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/opening.py" />
      <source>The points are from the landmark file beside the photo.</source>
      <translation>标志点来自照片旁的标志点文件。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Turn left</source>
      <translation>向左旋转</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Turn right</source>
      <translation>向右旋转</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Flip a mirrored photo</source>
      <translation>翻转镜像照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Outline points</source>
      <translation>轮廓点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Scale from a ruler in the photo</source>
      <translation>用照片中的尺子定比例…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Scale from a caliper reading…</source>
      <translation>用卡尺读数定比例…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Find the points again</source>
      <translation>重新自动标记</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Place every point by hand</source>
      <translation>手动标记所有点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Confirm the points</source>
      <translation>确认标志点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Points</source>
      <translation>标志点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Scale</source>
      <translation>比例尺</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Found in the photo. Check the side and the type.</source>
      <translation>已从照片中识别。请核对侧别和类型。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Scale set: the mouth is {width:.1f} mm wide.</source>
      <translation>已设定比例：口宽 {width:.1f} mm。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>With no cleft on either side there is nothing to repair.</source>
      <translation>两侧都没有唇裂，无需修复。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Confirm and show the result</source>
      <translation>确认并查看效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Set the scale</source>
      <translation>设定比例</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Click two marks on a ruler held at the lip. Esc stops.</source>
      <translation>在唇旁的尺子上单击两个刻度。按 Esc 取消。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Which face?</source>
      <translation>是哪张脸？</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>This photo shows several faces. Click the patient's.</source>
      <translation>照片中有多张脸，请单击患者的脸。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Click this point</source>
      <translation>请单击此点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>The eyes are not in the photo</source>
      <translation>照片中没有眼睛</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>No whole face was found. Five clicks will place the other points.</source>
      <translation>未找到完整的面部。单击五个点，其余的点会自动标出。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Click this point ({count} to go)</source>
      <translation>请单击此点（还剩 {count} 个）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Drag it or use the arrow keys</source>
      <translation>拖动或用方向键调整</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Accept and go to the next</source>
      <translation>接受并转到下一点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Accept</source>
      <translation>接受</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Doubtful points are amber. Drag any point that is off, and the others follow.</source>
      <translation>存疑的点显示为橙色。拖动位置不对的点，其余的点会随之调整。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Check the points</source>
      <translation>核对标志点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Visit the doubtful points ({count})</source>
      <translation>逐个查看存疑的点（{count}）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Drag any point that is off. Click one to see where it belongs.</source>
      <translation>拖动位置不对的点。单击某个点可查看它应在的位置。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>The mouth corners</source>
      <translation>两侧口角</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>The widest points of the alae</source>
      <translation>两侧鼻翼最外点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>The inner eye corners</source>
      <translation>两侧内眦</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>Measured between</source>
      <translation>测量位置</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>Distance</source>
      <translation>距离</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Light or dark, as the system</source>
      <translation>外观跟随系统</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Keys</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>About Cheilo</source>
      <translation>关于 Cheilo</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Go to the photo, the landmarks or the result</source>
      <translation>转到照片、标志点或效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Visit the next doubtful point</source>
      <translation>查看下一个存疑的点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Nudge the point; with Shift, ten times as far</source>
      <translation>微调该点；按住 Shift 则移动十倍距离</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Accept the point, or put the next one in the middle of the view</source>
      <translation>接受该点，或把下一个点放在视图中央</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Take away an eye corner or a corrected outline point</source>
      <translation>移除内眦点或已修正的轮廓点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Zoom in and out</source>
      <translation>放大和缩小</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Look at the nose and lip, or at the whole photo</source>
      <translation>查看鼻唇部或整张照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Side by side, wipe, fade or blink</source>
      <translation>并排、滑动、叠加或交替</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Adjust the predicted points</source>
      <translation>调整预测的点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Play the closure</source>
      <translation>播放关闭裂隙的动画</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>The menus show the other shortcuts.</source>
      <translation>其他快捷键见各菜单。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Cheilo shows the likely result of a cleft lip repair, as an aid to talking with a family. A simulation is no promise, and no plan for surgery. Cheilo never ranks or recommends a procedure.</source>
      <translation>Cheilo 显示唇裂修复术后可能的效果，用于辅助与家属沟通。模拟图不是效果承诺，也不是手术方案。Cheilo 从不对术式排名或做推荐。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Incisions and discarded tissue: an illustration, not for surgical marking.</source>
      <translation>切口及切除的组织：仅为示意，不可用于手术定点。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Relative strain of the drawing, from purple (little) to yellow (most). Not surgical tension.</source>
      <translation>图像的相对应变，紫色最小，黄色最大。不代表手术张力。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Simulation: typical result after {time}</source>
      <translation>模拟图：术后 {time}的一般效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Simulation: better result after {time}</source>
      <translation>模拟图：术后 {time}的较好效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Simulation: weaker result after {time}</source>
      <translation>模拟图：术后 {time}的较差效果</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save the picture…</source>
      <translation>保存图片…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save before and after, side by side…</source>
      <translation>保存术前术后对比图…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save the closure animation…</source>
      <translation>保存关闭裂隙的动画…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Export as DICOM…</source>
      <translation>导出为 DICOM…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save the picture</source>
      <translation>保存图片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save the animation</source>
      <translation>保存动画</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Export as DICOM</source>
      <translation>导出为 DICOM</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>Synthetic follow-up</source>
      <translation>合成的随访照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>Real follow-up</source>
      <translation>真实随访照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>{photo}, {time}</source>
      <translation>{photo}，{time}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>Not lined up: no landmarks were found.</source>
      <translation>未对齐：没有找到标志点。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>Compare with a follow-up photo…</source>
      <translation>与随访照片对比…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>Open a follow-up photo</source>
      <translation>打开随访照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/gallery.py" />
      <source>Simulation: {what}</source>
      <translation>模拟图：{what}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Export for the hospital's archive</source>
      <translation>导出到医院影像归档系统</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Year-month-day, if known</source>
      <translation>年-月-日（如已知）</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Not given</source>
      <translation>未填写</translation>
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
      <translation>性别</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Two DICOM files are saved: the photo, and the simulation in a series of its own.</source>
      <translation>将保存两个 DICOM 文件：照片，以及自成一个序列的模拟图。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Write a date as year, month and day, such as 2025-03-28.</source>
      <translation>日期请按年、月、日填写，如 2025-03-28。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>The archive needs the hospital number.</source>
      <translation>归档需要住院号。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>{low:z.2f} to {high:z.2f}</source>
      <translation>{low:z.2f} 至 {high:z.2f}</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Mouth width</source>
      <translation>口宽</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Nose width</source>
      <translation>鼻宽</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Philtral height, right</source>
      <translation>右侧人中高度</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Philtral height, left</source>
      <translation>左侧人中高度</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Cleft width, right</source>
      <translation>右侧裂隙宽度</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Cleft width, left</source>
      <translation>左侧裂隙宽度</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>A cleft width ratio above {limit} counts as severe.</source>
      <translation>裂隙宽度比大于 {limit} 属重度。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>For millimetres, set a scale on the Landmarks page.</source>
      <translation>如需毫米数，请在“标志点”页设定比例。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/options.py" />
      <source>Incisions on the photo</source>
      <translation>在照片上显示切口</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/options.py" />
      <source>Relative strain</source>
      <translation>相对应变</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/options.py" />
      <source>90% range of each point</source>
      <translation>各点的 90% 范围</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/player.py" />
      <source>Animating the closure…</source>
      <translation>正在生成动画…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/player.py" />
      <source>Simulation of the closure</source>
      <translation>关闭裂隙的模拟</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/procedures.py" />
      <source>The order of the list is no recommendation.</source>
      <translation>列表顺序不代表推荐。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Every procedure</source>
      <translation>所有术式</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Weaker, typical and better</source>
      <translation>较差、一般和较好</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Adjust</source>
      <translation>调整</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Grid</source>
      <translation>多图对比</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Drawing the repair…</source>
      <translation>正在生成修复效果…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/timeline.py" />
      <source>Weaker</source>
      <translation>较差</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/timeline.py" />
      <source>Better</source>
      <translation>较好</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Read each photo format</source>
      <translation>读取各种照片格式</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Run the face models</source>
      <translation>运行人脸模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Mark and repair a phantom</source>
      <translation>标记并修复合成面部</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Train a model</source>
      <translation>训练模型</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Store, back up and restore an encrypted library</source>
      <translation>保存、备份和恢复加密病例库</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Write a PDF in Chinese</source>
      <translation>生成中文 PDF</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Open the window</source>
      <translation>打开窗口</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>The result is wrong: {what}.</source>
      <translation>结果有误：{what}。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/menu.py" />
      <source>Check this installation</source>
      <translation>检查安装是否正常</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/menu.py" />
      <source>Checking this installation</source>
      <translation>正在检查安装</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/menu.py" />
      <source>Install Cheilo again. Your library is not affected.</source>
      <translation>请重新安装 Cheilo。病例库不受影响。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/notices.py" />
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/window.py" />
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/window.py" />
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/window.py" />
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/window.py" />
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Open a photo…</source>
      <translation>打开照片…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Paste a photo</source>
      <translation>粘贴照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Try a synthetic face…</source>
      <translation>试用合成面部…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Close the photo</source>
      <translation>关闭照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Load landmarks…</source>
      <translation>载入标志点…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Save the landmarks…</source>
      <translation>保存标志点…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Drop one photo to open it, or two to compare them.</source>
      <translation>拖入一张照片可打开，拖入两张可对比。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Open the photo first, then load its landmarks.</source>
      <translation>请先打开照片，再载入其标志点。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>The pasted picture</source>
      <translation>粘贴的图片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>There is no photo in that. Copy or drop a picture, or its file.</source>
      <translation>其中没有照片。请复制或拖入图片或图片文件。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Open a photo</source>
      <translation>打开照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Load landmarks</source>
      <translation>载入标志点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Landmark files</source>
      <translation>标志点文件</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Save the landmarks</source>
      <translation>保存标志点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Save the photo with its landmarks</source>
      <translation>保存照片及其标志点</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Choose the first photo…</source>
      <translation>选择第一张照片…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Choose the second photo…</source>
      <translation>选择第二张照片…</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Now choose the other photo.</source>
      <translation>请选择另一张照片。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Choose two photos, or drop both here at once. They are lined up by their landmarks.</source>
      <translation>选择两张照片，或把两张一起拖到这里。照片会按标志点对齐。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Compare two photos</source>
      <translation>对比两张照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>First photo</source>
      <translation>第一张照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Second photo</source>
      <translation>第二张照片</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Lined up by their landmarks.</source>
      <translation>已按标志点对齐。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Not lined up: one photo has no landmarks. Mark it, and save them beside it.</source>
      <translation>未对齐：有一张照片没有标志点。请先标记，并把标志点保存在照片旁。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/page.py" />
      <source>Drop a photo here</source>
      <translation>把照片拖到这里</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/page.py" />
      <source>A sharp photo from straight in front, of the whole face or of the nose and lip.</source>
      <translation>请使用清晰的正面照片，全脸或鼻唇部均可。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/page.py" />
      <source>Photos stay on this computer. Cheilo never goes online.</source>
      <translation>照片只留在这台电脑上。Cheilo 从不联网。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/page.py" />
      <source>Unsaved marking is kept. Open the same photo again to carry on.</source>
      <translation>未保存的标记已保留。再次打开同一张照片即可继续。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Try a synthetic face</source>
      <translation>试用合成面部</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Draw the face</source>
      <translation>生成面部</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Skin tone</source>
      <translation>肤色</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Cheilo draws a nose and mouth with the cleft that you choose. It is no real patient.</source>
      <translation>Cheilo 会按您选择的唇裂类型画出鼻和唇。这不是真实患者。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Pale skin</source>
      <translation>浅肤色</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Dark skin</source>
      <translation>深肤色</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/steps.py" />
      <source>The points are confirmed. Save them from the File menu.</source>
      <translation>标志点已确认，可在“文件”菜单中保存。</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Side by side</source>
      <translation>并排</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Wipe</source>
      <translation>滑动</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Fade</source>
      <translation>叠加</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Blink</source>
      <translation>交替</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>From the first picture to the second</source>
      <translation>从第一张过渡到第二张</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>First picture</source>
      <translation>第一张图</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Second picture</source>
      <translation>第二张图</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/zoom.py" />
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/zoom.py" />
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/zoom.py" />
      <source>Nose and lip</source>
      <translation>鼻唇部</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/zoom.py" />
      <source>Whole photo</source>
      <translation>整张照片</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmarks are missing for this cleft ({cleft}): {names}.</source>
      <translation>此唇裂（{cleft}）缺少标志点：{names}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmarks {names} mark a cleft on a side that is said to have none ({cleft}).</source>
      <translation>标志点 {names} 标出了裂隙，但该侧被设为无唇裂（{cleft}）。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmark {name} is not a finite number.</source>
      <translation>标志点 {name} 不是有效的数值。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmark {name} at ({x:g}, {y:g}) lies outside the photo, which is {width} × {height} pixels.</source>
      <translation>标志点 {name}（{x:g}, {y:g}）在照片之外，照片大小为 {width} × {height} 像素。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmarks {first} and {second} coincide.</source>
      <translation>标志点 {first} 与 {second} 重合。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmark {name} is too far from the columellar base (sn) for a mouth of this width. Check those two and the mouth corners.</source>
      <translation>就此口宽而言，标志点 {name} 离鼻小柱基部（sn）太远。请检查这两个点和两侧口角。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmarks {first} and {second} look swapped: the first belongs higher up.</source>
      <translation>标志点 {first} 与 {second} 似乎标反了：前者应在上方。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmarks {first} and {second} look swapped: the first belongs further to the patient's right, which is the left of an upright picture.</source>
      <translation>标志点 {first} 与 {second} 似乎标反了：前者应更靠患者右侧，即正立图片的左侧。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>no cleft</source>
      <translation>无唇裂</translation>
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
      <translation>唇裂术后</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>left {extent}</source>
      <translation>左侧{extent}</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>right {extent}</source>
      <translation>右侧{extent}</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>right {right}, left {left}</source>
      <translation>右侧{right}，左侧{left}</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>The landmark file has format {found}; this Cheilo reads {known}.</source>
      <translation>标志点文件的格式版本为 {found}，此版本的 Cheilo 只能读取 {known}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>This is not a landmark file: {reason}.</source>
      <translation>这不是标志点文件：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>These landmarks belong to another photo.</source>
      <translation>这些标志点属于另一张照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>{name} is given twice.</source>
      <translation>{name} 出现了两次。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>The cleft {found} is unknown: "right" and "left" are each none, microform, incomplete, complete or repaired.</source>
      <translation>无法识别唇裂类型 {found}："right" 和 "left" 须为 none、microform、incomplete、complete 或 repaired。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>Landmark {name} must be two numbers, [x, y].</source>
      <translation>标志点 {name} 须为两个数值 [x, y]。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Philtral height ratio</source>
      <translation>人中高度比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Lateral lip height ratio</source>
      <translation>外侧唇高比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Lip length ratio</source>
      <translation>唇长比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Nostril width ratio</source>
      <translation>鼻孔宽度比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Cleft width ratio</source>
      <translation>裂隙宽度比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Cleft width ratio, patient's right</source>
      <translation>右侧裂隙宽度比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Cleft width ratio, patient's left</source>
      <translation>左侧裂隙宽度比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Alar asymmetry</source>
      <translation>鼻翼不对称度</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Midline deviation</source>
      <translation>中线偏移</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Philtral width over mouth width</source>
      <translation>人中宽度与口宽之比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Philtral height over mouth width</source>
      <translation>人中高度与口宽之比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Nose width over mouth width</source>
      <translation>鼻宽与口宽之比</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Inner eye corner</source>
      <translation>内眦</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Where the eyelids meet, beside the nose.</source>
      <translation>上下眼睑在鼻侧的交汇处。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Widest point of the ala</source>
      <translation>鼻翼最外点</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The outermost point of the nostril's wing.</source>
      <translation>鼻翼最向外突出的一点。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Alar base</source>
      <translation>鼻翼基部</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The lowest point of the ala, where it joins the lip.</source>
      <translation>鼻翼与上唇相接处的最低点。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Columellar base</source>
      <translation>鼻小柱基部</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The middle of the crease between columella and lip.</source>
      <translation>鼻小柱与上唇交界皱褶的中点。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Peak of Cupid's bow</source>
      <translation>唇峰</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On a cleft side, the peak on the medial element, as far from the low point as the sound peak.</source>
      <translation>患侧唇峰位于内侧唇上，它到唇弓最低点的距离与健侧唇峰相等。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Low point of Cupid's bow</source>
      <translation>唇弓最低点</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the vermilion border, between the two peaks.</source>
      <translation>位于唇红缘上、两侧唇峰之间，即人中切迹。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Mouth corner</source>
      <translation>口角</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Where the upper and lower lips meet.</source>
      <translation>上下唇的交汇处。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Top of the lower lip</source>
      <translation>下唇上缘中点</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The upper edge of the lower lip, at its middle.</source>
      <translation>下唇上缘的正中。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Noordhoff's point</source>
      <translation>Noordhoff 点</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The future peak on the lateral lip: the last place with full vermilion and a white roll.</source>
      <translation>外侧唇上未来的唇峰：红唇仍饱满、白唇嵴仍清晰的最后一点。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Top of the medial incision</source>
      <translation>内侧切口上端</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the nostril floor, between the columella and the cleft.</source>
      <translation>位于鼻底，在鼻小柱与裂隙之间。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Top of the lateral incision</source>
      <translation>外侧切口上端</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the nostril floor, between the cleft and the alar base.</source>
      <translation>位于鼻底，在裂隙与鼻翼基部之间。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Foot of the medial incision</source>
      <translation>内侧切口下端</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the lip's free border, across the vermilion from the cleft-side peak.</source>
      <translation>位于上唇游离缘，与患侧唇峰隔红唇相对。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Foot of the lateral incision</source>
      <translation>外侧切口下端</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the lip's free border, across the vermilion from Noordhoff's point.</source>
      <translation>位于上唇游离缘，与 Noordhoff 点隔红唇相对。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Inner end of the nostril</source>
      <translation>鼻孔内侧端</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the rim, beside the columella.</source>
      <translation>位于鼻孔缘，紧邻鼻小柱。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Top of the nostril</source>
      <translation>鼻孔顶点</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the upper rim, half way along it.</source>
      <translation>位于鼻孔上缘的中点。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Outer end of the nostril</source>
      <translation>鼻孔外侧端</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the rim, inside the ala.</source>
      <translation>位于鼻孔缘，在鼻翼内侧。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Vermilion border</source>
      <translation>唇红缘</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Where red lip meets skin, half way from the mouth corner to the peak.</source>
      <translation>红唇与皮肤的交界，在口角到唇峰的中点。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Free border</source>
      <translation>游离缘</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The lower edge of the upper lip, half way from the mouth corner to the peak.</source>
      <translation>上唇的下缘，在口角到唇峰的中点。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>{point}, patient's right</source>
      <translation>{point}（患者右侧）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>{point}, patient's left</source>
      <translation>{point}（患者左侧）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/phantom/__init__.py" />
      <source>Each side of a phantom must be {least} to {most} pixels long.</source>
      <translation>合成图的每条边须为 {least} 到 {most} 像素。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/phantom/__init__.py" />
      <source>The skin tone must lie between 0 (palest) and 1 (darkest).</source>
      <translation>肤色须在 0（最浅）到 1（最深）之间。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/phantom/__init__.py" />
      <source>Synthetic, not a patient</source>
      <translation>合成图，非真实患者</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>medial, lateral and scar need the same number of corners</source>
      <translation>medial、lateral 和 scar 的顶点数须相同</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>each line must run from [0, 0] to [0, 1]</source>
      <translation>每条线须从 [0, 0] 到 [0, 1]</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>a variant needs an id of its own, and based_on set to a built-in procedure</source>
      <translation>改良术式须有自己的 id，且 based_on 须为内置术式</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>a variant closes as many sides as the procedure that it is based on</source>
      <translation>改良术式修复的侧数须与其所依据的术式相同</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>The procedure file {name} is not valid: {reason}.</source>
      <translation>术式文件 {name} 无效：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>The procedure "{name}" is unknown. Choose from: {known}.</source>
      <translation>没有名为“{name}”的术式。可选：{known}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>This lip has no open cleft to repair ({cleft}).</source>
      <translation>没有需要修复的裂隙（{cleft}）。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>The procedure "{name}" is for another type of cleft than this one ({cleft}). Choose from: {known}.</source>
      <translation>术式“{name}”不适用于此类唇裂（{cleft}）。可选：{known}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/files.py" />
      <source>{name} is larger than the limit of {limit} MB.</source>
      <translation>{name} 超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/files.py" />
      <source>Cannot read {name}: {reason}.</source>
      <translation>无法读取 {name}：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/files.py" />
      <source>Cannot write {name}: {reason}.</source>
      <translation>无法写入 {name}：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/files.py" />
      <source>{name} is an input and is never overwritten. Choose another name.</source>
      <translation>{name} 是输入文件，不会被覆盖。请换一个文件名。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/archive.py" />
      <source>{name} is not a Cheilo backup or bundle, or it is damaged or cut short.</source>
      <translation>{name} 不是 Cheilo 备份或病例包，或者已损坏、不完整。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/archive.py" />
      <source>{fault} The earlier file may hold the only good copy, so it was not replaced.</source>
      <translation>{fault}原有文件可能是唯一完好的副本，因此未被替换。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/archive.py" />
      <source>{name} did not read back as it was written. Try another disk.</source>
      <translation>{name} 读回的内容与写入的不一致。请换一块磁盘。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>Backup made</source>
      <translation>已备份</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>This file is not a backup of this library. Merge it, or restore it to an empty folder.</source>
      <translation>此文件不是本库的备份。请合并它，或恢复到空文件夹。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>The damaged files were moved to {name}. Delete that folder when you no longer need it.</source>
      <translation>损坏的文件已移到 {name}。不再需要时请删除该文件夹。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>Patients restored: {patients}. Photos: {photos}.</source>
      <translation>已恢复 {patients} 位患者、{photos} 张照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>Exported in a bundle</source>
      <translation>已导出到病例包</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>Cases merged in</source>
      <translation>已并入病例</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/check.py" />
      <source>The photo {name} of {patient} is missing or damaged.</source>
      <translation>{patient} 的照片 {name} 丢失或已损坏。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/close_ups.py" />
      <source>This family has not agreed to their photos being shown.</source>
      <translation>该家属未同意展示照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/cohort.py" />
      <source>Landmarks exported for other centres</source>
      <translation>已导出标志点供其他中心使用</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>The library's database is damaged: {reason}. Restore a backup.</source>
      <translation>病例库的数据库已损坏：{reason}。请恢复备份。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>This text has characters that cannot be read. Check the terminal's encoding.</source>
      <translation>这段文字含有无法读取的字符。请检查终端的编码。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>The disk is full, so this change was not saved. Earlier ones are safe.</source>
      <translation>磁盘已满，此次修改未能保存。之前的内容不受影响。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>The library is in use by another Cheilo window or command. Close that one and try again.</source>
      <translation>另一个 Cheilo 窗口或命令正在使用此病例库。请关闭后重试。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>The library's disk is full, read-only or disconnected: {reason}.</source>
      <translation>病例库所在磁盘已满、只读或已断开：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>The library's database {name} is missing. Restore a backup.</source>
      <translation>找不到病例库的数据库 {name}。请恢复备份。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/demo.py" />
      <source>Synthetic phantom</source>
      <translation>合成面部</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/erasure.py" />
      <source>Patient erased</source>
      <translation>已彻底删除患者</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/erasure.py" />
      <source>Visit erased</source>
      <translation>已彻底删除就诊记录</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/erasure.py" />
      <source>Photo erased</source>
      <translation>已彻底删除照片</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/erasure.py" />
      <source>Prediction erased</source>
      <translation>已彻底删除预测</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/numbers.py" />
      <source>{number} may be a date. If it is a hospital number, put it in the patient list.</source>
      <translation>{number} 可能是日期。如果是住院号，请把它写入患者名单。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/numbers.py" />
      <source>No folder gives a hospital number. Patients are never matched by name alone.</source>
      <translation>各级文件夹名中都没有住院号。不会仅凭姓名匹配患者。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/numbers.py" />
      <source>This path says both "{first}" and "{second}".</source>
      <translation>此路径中同时出现“{first}”和“{second}”。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>New patients: {patients}. Records to fill in: {updated}. New photos: {photos}. Already there: {skipped}. Rejected: {rejected}.</source>
      <translation>新患者 {patients} 位，待补充病历 {updated} 份，新照片 {photos} 张，已存在 {skipped} 项，未接受 {rejected} 项。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>The demo library takes no real photos. Create a library of your own for them.</source>
      <translation>演示病例库不接受真实照片。请另建自己的病例库。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>{name} is not a folder.</source>
      <translation>{name} 不是文件夹。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>An import takes up to {files} files, in folders up to {depth} deep.</source>
      <translation>一次最多导入 {files} 个文件，文件夹最多 {depth} 层。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>This is a link. Import the folder itself.</source>
      <translation>这是一个链接。请导入文件夹本身。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Two records have the hospital number {number}. Merge them first.</source>
      <translation>有两份病历的住院号都是 {number}。请先合并。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Patient {number} is in the bin. Put them back first.</source>
      <translation>患者 {number} 在回收站中。请先还原。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Patient {number} was erased. To import them again, add the patient first.</source>
      <translation>患者 {number} 已被彻底删除。如要重新导入，请先添加该患者。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>The hospital number {number} belongs to {known}, but here it comes with the name {name}.</source>
      <translation>住院号 {number} 属于 {known}，但这里对应的姓名是 {name}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>{name}, line {line}</source>
      <translation>{name} 第 {line} 行</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>This line has no clear hospital number. Patients are never matched by name alone.</source>
      <translation>此行没有明确的住院号。不会仅凭姓名匹配患者。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>This is not a photo.</source>
      <translation>这不是照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Already in the library, under {patient}.</source>
      <translation>已在病例库中，属于 {patient}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>A copy of {name}.</source>
      <translation>与 {name} 重复。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>This hospital number already belongs to {patient}.</source>
      <translation>此住院号已属于 {patient}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>{field}: the record keeps "{kept}", although the list says "{listed}".</source>
      <translation>{field}：名单上是“{listed}”，病历仍保留“{kept}”。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Neither a folder nor a date says whether this is before or after surgery. Put it in a folder named "pre-op" or "post-op".</source>
      <translation>从文件夹名和日期都无法判断是术前还是术后。请放入名为“术前”或“术后”的文件夹。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/run.py" />
      <source>New patients: {patients}. Records filled in: {updated}. New photos: {photos}. Already there: {skipped}. Rejected: {rejected}.</source>
      <translation>新患者 {patients} 位，已补充病历 {updated} 份，新照片 {photos} 张，已存在 {skipped} 项，未接受 {rejected} 项。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/run.py" />
      <source>Folder imported</source>
      <translation>已导入文件夹</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/run.py" />
      <source>This photo was erased from the library, so an import leaves it out.</source>
      <translation>这张照片已从病例库彻底删除，因此不再导入。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>{name} is empty.</source>
      <translation>{name} 是空的。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>{name} cannot be read as a CSV or Excel table: {reason}.</source>
      <translation>无法将 {name} 作为 CSV 或 Excel 表格读取：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>it unpacks to more than {limit} MB</source>
      <translation>解压后超过 {limit} MB</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>it reaches to cell {cell}; delete the rows and columns beyond the list</source>
      <translation>内容一直延伸到单元格 {cell}，请删除名单以外的行和列</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>it is not text in UTF-8, UTF-16, GB18030, Big5 or Windows-1252</source>
      <translation>它不是 UTF-8、UTF-16、GB18030、Big5 或 Windows-1252 编码的文本</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>it has more than {limit} rows</source>
      <translation>超过了 {limit} 行</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>a quotation mark is misplaced at or before line {line}</source>
      <translation>第 {line} 行或之前有位置不对的引号</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>{name}, line {line} has more cells than the header. Put text that has commas in quotes.</source>
      <translation>{name} 第 {line} 行的单元格比表头多。含逗号的文字请加引号。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>{name} has no column headed "Hospital number" or "住院号". Patients are never matched by name alone.</source>
      <translation>{name} 中没有标题为“住院号”或“Hospital number”的列。不会仅凭姓名匹配患者。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>These columns were not used: {names}.</source>
      <translation>以下各列未使用：{names}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>The consent column does not say to what, so only its refusals were taken. Choose its purposes.</source>
      <translation>“同意”一列没有说明同意的用途，因此只采用了其中的拒绝。请选择其用途。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>{name}, line {line}: "{text}" may be {first} or {second}. Write the years with four digits, or say whether the day or the month comes first.</source>
      <translation>{name} 第 {line} 行：“{text}”可能是 {first}，也可能是 {second}。请把年份写成四位数，或指明日在前还是月在前。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>{name}, line {line}: "{text}" may be {first} or {second}. Say whether the day or the month comes first.</source>
      <translation>{name} 第 {line} 行：“{text}”可能是 {first}，也可能是 {second}。请指明日在前还是月在前。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>{field}: "{text}" was not understood, and is kept in the notes.</source>
      <translation>{field}：无法识别“{text}”，已保留在备注中。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>The date of surgery is before the date of birth.</source>
      <translation>手术日期早于出生日期。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/tree.py" />
      <source>{number} is used in several folders, perhaps for different children. Add the child's name to each, or use the full hospital number.</source>
      <translation>{number} 出现在多个文件夹中，可能属于不同的患儿。请在每个文件夹名中加上患儿姓名，或使用完整的住院号。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/journal.py" />
      <source>Erased patient</source>
      <translation>已彻底删除的患者</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/journal.py" />
      <source>Clinic settings changed</source>
      <translation>已修改本院设置</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>A passphrase needs at least {count} characters. A few words are best.</source>
      <translation>密码至少需要 {count} 个字符，最好由几个词组成。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>The two passphrases differ.</source>
      <translation>两次输入的密码不一致。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>The passphrase or recovery key is wrong.</source>
      <translation>密码或恢复密钥不正确。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>This library was written by a newer Cheilo (format {found}; this one reads {known}). It is untouched. Update Cheilo to open it.</source>
      <translation>此病例库由较新版本的 Cheilo 写入（格式 {found}，此版本只能读取 {known}），未作任何改动。请更新 Cheilo 后再打开。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>The key file {name} is damaged. Restore a backup.</source>
      <translation>密钥文件 {name} 已损坏。请恢复备份。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>New patients: {patients}. New photos: {photos}. Records changed: {changed}. Erased: {erased}.</source>
      <translation>新患者 {patients} 位，新照片 {photos} 张，修改记录 {changed} 项，彻底删除 {erased} 项。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Consents that were withdrawn there and now are here too: {count}.</source>
      <translation>对方已撤回、本库也随之撤回的同意：{count} 项。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Values that differ and wait for your choice: {count}.</source>
      <translation>有 {count} 项内容不一致，等待您选择。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Two records share each of these hospital numbers. Merge them if they are one child: {numbers}.</source>
      <translation>以下住院号各有两份病历，如为同一个孩子请合并：{numbers}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Synthetic demo cases and real cases are never mixed.</source>
      <translation>合成的演示病例不能与真实病例混在一起。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Withdrawal received</source>
      <translation>已收到撤回同意</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/models.py" />
      <source>Model added</source>
      <translation>已添加模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/models.py" />
      <source>The library has no model number {number}.</source>
      <translation>病例库中没有编号为 {number} 的模型。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/models.py" />
      <source>Default model chosen</source>
      <translation>已选择默认模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/models.py" />
      <source>Model removed</source>
      <translation>已移除模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/opening.py" />
      <source>{name} is not empty. A library needs a folder of its own.</source>
      <translation>{name} 不是空文件夹。病例库需要单独的文件夹。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/opening.py" />
      <source>Library created</source>
      <translation>已创建病例库</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/opening.py" />
      <source>Passphrase changed</source>
      <translation>已修改密码</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/opening.py" />
      <source>Recovery key renewed</source>
      <translation>已更换恢复密钥</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>This case needs a frontal follow-up photo with confirmed landmarks.</source>
      <translation>此病例需要一张已确认标志点的正面随访照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>The repaired side in the follow-up photos is not the cleft side. One photo may be mirrored.</source>
      <translation>随访照片中修复的一侧不是患侧。可能有一张照片左右颠倒。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>The follow-up photos are dated before the surgery or after a revision, so they are left out.</source>
      <translation>随访照片的日期早于手术或晚于二期修复，因此未计入。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>This case needs its performed procedure.</source>
      <translation>此病例需要填写实际术式。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>This case needs the date of surgery and of a follow-up visit, or the months between them.</source>
      <translation>此病例需要手术日期和随访日期，或两者相隔的月数。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/patients.py" />
      <source>Choose two different patients to merge.</source>
      <translation>请选择两位不同的患者进行合并。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/patients.py" />
      <source>In the merged record, {field}: {value}</source>
      <translation>被合并的病历中，{field}：{value}</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/patients.py" />
      <source>Duplicate merged</source>
      <translation>已合并重复病历</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/photos.py" />
      <source>{name} is a synthetic picture, and is never mixed with real cases.</source>
      <translation>{name} 是合成图片，不能与真实病例混在一起。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/photos.py" />
      <source>{name} is already in the record of {patient}, or in the bin.</source>
      <translation>{name} 已在 {patient} 的病历或回收站中。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/readiness.py" />
      <source>The repaired side in the follow-up photo is not the cleft side. One photo may be mirrored.</source>
      <translation>随访照片中修复的一侧不是患侧。可能有一张照片左右颠倒。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>During surgery</source>
      <translation>术中</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>After surgery</source>
      <translation>术后</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Frontal</source>
      <translation>正面</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>From below</source>
      <translation>仰视位</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Profile</source>
      <translation>侧面</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Other view</source>
      <translation>其他角度</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Show to other families</source>
      <translation>向其他家属展示</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Train this clinic's model</source>
      <translation>用于训练本院模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Share landmarks with other centres</source>
      <translation>与其他中心共享标志点</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Not asked</source>
      <translation>未询问</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Given</source>
      <translation>同意</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Refused or withdrawn</source>
      <translation>拒绝或已撤回</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Unnamed patient</source>
      <translation>未命名患者</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Planned procedure</source>
      <translation>计划术式</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Performed procedure</source>
      <translation>实际术式</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Surgeon</source>
      <translation>术者</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Nasoalveolar moulding</source>
      <translation>鼻牙槽塑形</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Lip adhesion</source>
      <translation>唇粘连术</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Primary rhinoplasty</source>
      <translation>一期鼻整形</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Cleft palate</source>
      <translation>腭裂</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Needed a revision</source>
      <translation>需要二期修复</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Revisions</source>
      <translation>二期修复记录</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Merged into</source>
      <translation>已合并到</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>In the bin</source>
      <translation>在回收站中</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Filed under</source>
      <translation>归属</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Stage</source>
      <translation>阶段</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Date of visit</source>
      <translation>就诊日期</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>View</source>
      <translation>拍摄角度</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Not marked</source>
      <translation>未标记</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Typical result</source>
      <translation>一般效果</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>More even than typical</source>
      <translation>比一般更对称</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Less even than typical</source>
      <translation>不如一般对称</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Time since surgery unknown</source>
      <translation>术后时间不详</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>{time} after surgery</source>
      <translation>术后 {time}</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Synthetic</source>
      <translation>合成</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>No case can be shown yet. One needs confirmed photos from before and after surgery, and the family's consent to show them.</source>
      <translation>还没有可展示的病例。病例须有已确认的术前和术后照片，且家属同意展示。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>No past case is close to this cleft.</source>
      <translation>没有与此唇裂相近的既往病例。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Few close cases had this procedure, so some with another are shown.</source>
      <translation>采用此术式的相近病例很少，因此也显示了其他术式的病例。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>No past result is close to this one.</source>
      <translation>没有与此相近的既往效果。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Results of this kind came from clefts that were typically {width:.0%} of the mouth's width (cases: {count}).</source>
      <translation>这类效果的术前裂隙宽度一般为口宽的 {width:.0%}（{count} 例）。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Patient added</source>
      <translation>已添加患者</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Visit added</source>
      <translation>已添加就诊记录</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Photo added</source>
      <translation>已添加照片</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Patient changed</source>
      <translation>已修改患者信息</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Visit changed</source>
      <translation>已修改就诊记录</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Photo changed</source>
      <translation>已修改照片信息</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Prediction moved</source>
      <translation>已移动预测</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>This cannot be saved: {reason}.</source>
      <translation>无法保存：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>The library is locked.</source>
      <translation>病例库已锁定。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>The library was opened for reading only.</source>
      <translation>病例库以只读方式打开。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>The photo {name} is missing or damaged. Restore a backup.</source>
      <translation>照片 {name} 丢失或已损坏。请恢复备份。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/tables.py" />
      <source>This table has more rows than Excel can hold.</source>
      <translation>此表的行数超过了 Excel 的上限。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/tables.py" />
      <source>Patient table exported</source>
      <translation>已导出患者表</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/tables.py" />
      <source>Before-and-after pairs</source>
      <translation>术前术后配对</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/tables.py" />
      <source>Log exported</source>
      <translation>已导出日志</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>Model {number} predicted better than the one before it</source>
      <translation>模型 {number} 的预测优于之前的模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>Model {number} was not clearly better, so it is not used</source>
      <translation>模型 {number} 没有明显更好，因此未启用</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>Model {number} was imported</source>
      <translation>模型 {number} 为导入的模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>Too few records say whether a second operation was needed, so no chance of one is shown.</source>
      <translation>记录了是否需要再次手术的病历太少，因此不显示再次手术的概率。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>It cannot tell who will need a second operation, so results show only how often past patients did.</source>
      <translation>它无法判断谁会需要再次手术，因此只显示既往患者的再手术比例。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>Its estimate of who will need a second operation beat the plain rate, and is shown with each result.</source>
      <translation>它对再次手术的估计优于总体比例，会随每个结果显示。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>Model {number} predicted better than the starter model</source>
      <translation>模型 {number} 的预测优于初始模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>This library had no pairs to test it on.</source>
      <translation>本库当时没有可用于检验的配对。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>These figures flatter the model if it was trained on any of these patients.</source>
      <translation>如果模型训练时用过其中的患者，这些数字会偏乐观。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>demo</source>
      <translation>演示</translation>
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
      <translation>此内容基于模拟患者，只能用于演示病例库。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>This is the same as model {number}, so nothing was added.</source>
      <translation>与模型 {number} 相同，因此未添加。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>This model learnt from patients who have since withdrawn, so it stays here.</source>
      <translation>此模型学习过的患者中已有人撤回同意，因此不能导出。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/training.py" />
      <source>Model exported</source>
      <translation>已导出模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/marking.py" />
      <source>It is unclear whether the patient's right side has a cleft. Look at it closely.</source>
      <translation>无法确定患者右侧是否有唇裂，请仔细查看。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/marking.py" />
      <source>It is unclear whether the patient's left side has a cleft. Look at it closely.</source>
      <translation>无法确定患者左侧是否有唇裂，请仔细查看。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/marking.py" />
      <source>No cleft was found. If there is one, or a repaired one, give its side and type.</source>
      <translation>未发现唇裂。如有唇裂或已修复的唇裂，请指定侧别和类型。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/proposal.py" />
      <source>No face was found. For a close-up, place five points first: both alae, the columellar base and both mouth corners ({names}).</source>
      <translation>未找到面部。如为局部特写，请先标出五个点：两侧鼻翼、鼻小柱基部和两侧口角（{names}）。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/proposal.py" />
      <source>The photo shows {count} faces. Choose the patient's.</source>
      <translation>照片中有 {count} 张脸，请选择患者的脸。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/proposal.py" />
      <source>There is no face number {number}: the photo shows {count}.</source>
      <translation>没有第 {number} 张脸：照片中共有 {count} 张。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/proposal.py" />
      <source>The points look swapped: the patient's right is the left of an upright picture. Place them again.</source>
      <translation>这些点似乎标反了：患者右侧在正立图片的左侧。请重新标记。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/quality.py" />
      <source>The nose and lip are hard to make out, or partly covered. Check every point.</source>
      <translation>鼻唇部难以辨认或被部分遮挡。请检查每个点。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/quality.py" />
      <source>The mouth is only {pixels:.0f} pixels wide. A closer photo gives a better result.</source>
      <translation>口宽只有 {pixels:.0f} 像素。靠近些拍摄，效果会更好。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/quality.py" />
      <source>The lip is blurred. A sharper photo gives a better result.</source>
      <translation>唇部模糊。照片越清晰，效果越好。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/quality.py" />
      <source>The head is turned, which distorts the measures. Use a photo from straight in front.</source>
      <translation>头部偏转会使测量失真。请使用正面照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/scale.py" />
      <source>The distance must be a number of millimetres above zero.</source>
      <translation>距离须为大于零的毫米数。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/scale.py" />
      <source>The two points are too close together to give a scale. Choose two further apart.</source>
      <translation>两点相距太近，无法定比例。请选相距更远的两点。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/scale.py" />
      <source>At that scale the mouth would be {width:.1f} mm wide. Check the two points, and that the distance is in millimetres.</source>
      <translation>按此比例，口宽将为 {width:.1f} mm。请检查这两个点，并确认距离的单位是毫米。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/bp.py" />
      <source>The network's answer is too large to compute. Its weights may be damaged.</source>
      <translation>网络的输出过大，无法计算。其权重可能已损坏。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/examples.py" />
      <source>Row {row}, column {column} holds {value}, which the network cannot compute with.</source>
      <translation>第 {row} 行第 {column} 列的值为 {value}，网络无法计算。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/examples.py" />
      <source>There are no examples to learn from.</source>
      <translation>没有可供学习的样本。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/storage.py" />
      <source>The stored network is damaged: its entry '{part}' is missing or wrong.</source>
      <translation>保存的网络已损坏：其中的“{part}”缺失或有误。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/storage.py" />
      <source>This network was saved by a newer version of Cheilo. Update Cheilo to use it.</source>
      <translation>此网络由较新版本的 Cheilo 保存。请更新 Cheilo 后再使用。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/training.py" />
      <source>No example gives output {column} of the network.</source>
      <translation>没有任何样本给出网络的第 {column} 个输出。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/training.py" />
      <source>Training diverged at step {step}. Lower the learning rate.</source>
      <translation>训练在第 {step} 步发散。请降低学习率。</translation>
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
      <translation>完全性，宽裂隙</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Up to 6 weeks</source>
      <translation>6 周以内</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>6 weeks to 6 months</source>
      <translation>6 周至 6 个月</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>6 to 18 months</source>
      <translation>6 至 18 个月</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>18 months to 4 years</source>
      <translation>18 个月至 4 年</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Over 4 years</source>
      <translation>4 年以上</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Severity</source>
      <translation>严重程度</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Age at surgery (months)</source>
      <translation>手术月龄</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Mean error (% of mouth width)</source>
      <translation>平均误差（占口宽 %）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>{measure}, before</source>
      <translation>{measure}（术前）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>{measure}, after</source>
      <translation>{measure}（术后）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Starter model (simulated data)</source>
      <translation>初始模型（模拟数据）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>Line {number}: {reason}</source>
      <translation>第 {number} 行：{reason}</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>The cohort is empty: it has no line with a visit.</source>
      <translation>队列为空：没有任何一行是随访记录。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>The visit has format {found}; this Cheilo reads {known}.</source>
      <translation>随访记录的格式版本为 {found}，此版本的 Cheilo 只能读取 {known}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>This is not one whole JSON object: {reason} at column {column}. A cohort has one visit a line.</source>
      <translation>这不是一个完整的 JSON 对象：第 {column} 列，{reason}。队列文件每行一次随访。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>This is not a visit: {reason}.</source>
      <translation>这不是随访记录：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>"patient" is empty. Visits are grouped by it.</source>
      <translation>"patient" 为空。随访记录按它分组。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>"{photo}" lacks these landmarks: {names}.</source>
      <translation>"{photo}" 缺少这些标志点：{names}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>Landmark {name} of "{photo}" is no position in a photo.</source>
      <translation>"{photo}" 的标志点 {name} 不是照片中的有效位置。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>Landmarks {first} and {second} of "{photo}" coincide.</source>
      <translation>"{photo}" 的标志点 {first} 与 {second} 重合。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>Landmark {name} of "{photo}" is too far away for a mouth of this width.</source>
      <translation>就此口宽而言，"{photo}" 的标志点 {name} 离得太远。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/evaluation.py" />
      <source>Model "{name}" ({version}), trained on {patients} patients.</source>
      <translation>模型“{name}”（{version}），用 {patients} 位患者训练。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/evaluation.py" />
      <source>Model "{name}" ({version}), trained on {patients} simulated patients.</source>
      <translation>模型“{name}”（{version}），用 {patients} 位模拟患者训练。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model.py" />
      <source>Model "{name}" ({version}): trained on {patients} simulated patients, {cases} of them with this procedure; not validated on real ones.</source>
      <translation>模型“{name}”（{version}）：用 {patients} 位模拟患者训练，其中 {cases} 位采用此术式；未经真实患者验证。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model.py" />
      <source>Model "{name}" ({version}): positions from the starter model, which was trained on simulated data; ranges from {patients} patients, {cases} of them with this procedure.</source>
      <translation>模型“{name}”（{version}）：位置来自用模拟数据训练的初始模型；范围来自 {patients} 位患者，其中 {cases} 位采用此术式。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model.py" />
      <source>Clinic model "{name}" ({version}): learned from {patients} patients, {cases} of them with this procedure.</source>
      <translation>本院模型“{name}”（{version}）：学自 {patients} 位患者，其中 {cases} 位采用此术式。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>The model file is damaged: its content does not match its version.</source>
      <translation>模型文件已损坏：内容与版本不符。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>The model file is damaged: {reason}.</source>
      <translation>模型文件已损坏：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>This is not a Cheilo model file.</source>
      <translation>这不是 Cheilo 模型文件。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>The model has format {found}; this Cheilo reads {known}.</source>
      <translation>模型的格式版本为 {found}，此版本的 Cheilo 只能读取 {known}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>a table has the wrong size, or holds something that is no number</source>
      <translation>有一个表大小不对，或含有非数值内容</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>its ranges are for other landmarks</source>
      <translation>其范围对应的是其他标志点</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/pairs.py" />
      <source>A photo looks mirrored: the points of the patient's left lie on the right.</source>
      <translation>有一张照片似乎左右颠倒：患者左侧的点位于右侧。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/pairs.py" />
      <source>Some landmarks look swapped: they are not in anatomical order.</source>
      <translation>部分标志点似乎标反了：不符合解剖顺序。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/pairs.py" />
      <source>Landmark {name} moved far more, or far less, than in other patients. It may be mismarked.</source>
      <translation>标志点 {name} 的位移远大于或远小于其他患者，可能标记有误。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/pairs.py" />
      <source>The follow-up photo may be mirrored: its asymmetry is on the sound side.</source>
      <translation>随访照片可能左右颠倒：不对称出现在健侧。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>This anatomy is unlike any that the model was trained on, so the result and its range are less sure. Check the landmarks, and that the photo is from the front.</source>
      <translation>此形态与模型训练时见过的都不同，结果及其范围的把握较低。请检查标志点，并确认照片为正面照。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>The cleft or some landmarks were placed automatically and are not yet confirmed.</source>
      <translation>唇裂类型或部分标志点为自动识别，尚未确认。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>Too few past patients had this procedure for the model to learn its own effect.</source>
      <translation>采用此术式的既往患者太少，模型无法学到该术式自身的影响。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>The model shows no further change after five years.</source>
      <translation>五年以后，模型不再显示变化。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>Surgery does not move this point: {name}.</source>
      <translation>手术不会移动此点：{name}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>The stored prediction has format {found}; this Cheilo reads {known}.</source>
      <translation>保存的预测格式版本为 {found}，此版本的 Cheilo 只能读取 {known}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>The stored prediction is damaged: {reason}.</source>
      <translation>保存的预测已损坏：{reason}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/predictor.py" />
      <source>The time since surgery must be from 0 to {most} months.</source>
      <translation>术后时间须在 0 到 {most} 个月之间。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/predictor.py" />
      <source>The age must be from 0 to {most} months.</source>
      <translation>月龄须在 0 到 {most} 个月之间。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/predictor.py" />
      <source>"{name}" is unknown. Choose from: {known}.</source>
      <translation>无法识别“{name}”。可选：{known}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/report.py" />
      <source>Patients scored: {patients}. Visits: {visits}.</source>
      <translation>已评估 {patients} 位患者、{visits} 次随访。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/report.py" />
      <source>This cohort has simulated patients, so these figures are not accuracy on real ones.</source>
      <translation>此队列含有模拟患者，这些数字不代表在真实患者上的准确度。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/report.py" />
      <source>The model predicts these patients better than the clinic's average change does.</source>
      <translation>模型对这些患者的预测优于本院的平均变化。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/report.py" />
      <source>No skill beyond the clinic's average change is shown.</source>
      <translation>未显示出优于本院平均变化的预测能力。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/report.py" />
      <source>The 90% ranges held {percent:.1f}% of the real landmarks.</source>
      <translation>90% 范围包含了 {percent:.1f}% 的实际标志点。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/revision.py" />
      <source>Chance of a second operation, from {patients} simulated patients: {percent}%.</source>
      <translation>根据 {patients} 位模拟患者估计，再次手术的概率为 {percent}%。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/revision.py" />
      <source>Of {patients} past patients, {percent}% needed a second operation on the lip.</source>
      <translation>在 {patients} 位既往患者中，{percent}% 需要再次进行唇部手术。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/revision.py" />
      <source>Estimated chance of a second operation on the lip: {percent}%, from {patients} past patients.</source>
      <translation>根据 {patients} 位既往患者估计，再次进行唇部手术的概率为 {percent}%。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>This model</source>
      <translation>此模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Current model</source>
      <translation>当前模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Starter model</source>
      <translation>初始模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Average change</source>
      <translation>平均变化</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Average result</source>
      <translation>平均结果</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Ridge regression</source>
      <translation>岭回归</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Counter-propagation</source>
      <translation>对向传播网络</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>{point}, cleft side</source>
      <translation>{point}（患侧）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>{point}, sound side</source>
      <translation>{point}（健侧）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Mean error</source>
      <translation>平均误差</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>All landmarks (% of mouth width)</source>
      <translation>全部标志点（占口宽 %）</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>On held-out patients it beats the current model.</source>
      <translation>在未参与训练的患者上，它优于当前模型。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>On held-out patients it does not clearly beat the current model.</source>
      <translation>在未参与训练的患者上，它没有明显优于当前模型。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Its estimate of a second operation beats the base rate, and will be shown.</source>
      <translation>它对再次手术的估计优于总体比例，将予以显示。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>No estimate of a second operation beats the base rate, so the base rate is shown.</source>
      <translation>对再次手术的估计都不优于总体比例，因此显示总体比例。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Aligning the visits</source>
      <translation>正在对齐各次随访</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Scoring simpler methods</source>
      <translation>正在评估简单方法</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Estimating revisions</source>
      <translation>正在估计二期修复</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>The cohort is too small: training needs at least {fewest} patients with one kind of cleft, and it has {unilateral} unilateral and {bilateral} bilateral that can be used.</source>
      <translation>队列太小：训练至少需要 {fewest} 位同类唇裂患者，目前可用的有单侧 {unilateral} 位、双侧 {bilateral} 位。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Cross-validating: round {number} of {count}</source>
      <translation>正在交叉验证：第 {number} 轮，共 {count} 轮</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Training on all patients</source>
      <translation>正在用全部患者训练</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Scoring the current model</source>
      <translation>正在评估当前模型</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/dicom.py" />
      <source>DICOM cannot hold “{text}”: the limit is 64 letters or 21 Chinese characters, without {separators}.</source>
      <translation>DICOM 无法容纳“{text}”：最多 64 个字母或 21 个汉字，且不能含有 {separators}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/dicom_reader.py" />
      <source>{name} is a DICOM file that holds no photo, or is truncated.</source>
      <translation>{name} 是不含照片的 DICOM 文件，或者文件不完整。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/dicom_reader.py" />
      <source>{name} uses a DICOM compression that Cheilo cannot read ({syntax}). Export it uncompressed.</source>
      <translation>{name} 使用了 Cheilo 无法读取的 DICOM 压缩方式（{syntax}）。请以不压缩的方式导出。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/export.py" />
      <source>Cannot save {name}: the name must end in one of {suffixes}.</source>
      <translation>无法保存 {name}：文件名须以 {suffixes} 之一结尾。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/limits.py" />
      <source>{name} is too large: {width} × {height} pixels, and the limit is {limit} megapixels.</source>
      <translation>{name} 太大：{width} × {height} 像素，上限为 {limit} 百万像素。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is a simulation made by Cheilo, not a patient's photo. Open the original photo.</source>
      <translation>{name} 是 Cheilo 生成的模拟图，不是患者照片。请打开原始照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is empty, so it is not a photo.</source>
      <translation>{name} 是空文件，不是照片。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is not a photo that Cheilo reads: JPEG, PNG, TIFF, BMP, WebP, HEIC or DICOM.</source>
      <translation>{name} 不是 Cheilo 能读取的照片格式：JPEG、PNG、TIFF、BMP、WebP、HEIC 或 DICOM。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is a camera's raw file. Export it as JPEG or TIFF first.</source>
      <translation>{name} 是相机的 RAW 文件。请先导出为 JPEG 或 TIFF。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>There is not enough memory to open {name}.</source>
      <translation>内存不足，无法打开 {name}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is damaged or truncated, so it cannot be read as a photo. Copy it again.</source>
      <translation>{name} 已损坏或不完整，无法作为照片读取。请重新复制。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/strip.py" />
      <source>SIMULATION, not a photo</source>
      <translation>模拟图，非真实照片</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/repair/lip.py" />
      <source>A point has been moved where no lip could follow. Move it back, or reset the result.</source>
      <translation>有一个点被移到了唇部无法到达的位置。请把它移回，或重置效果。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>typical result</source>
      <translation>一般效果</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>{procedure}, {time} after surgery, {result}.</source>
      <translation>{procedure}，术后 {time}，{result}。</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>1 week</source>
      <translation>1 周</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>{count} weeks</source>
      <translation>{count} 周</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>1 month</source>
      <translation>1 个月</translation>
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>{count} months</source>
      <translation>{count} 个月</translation>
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
      <translation>Fisher 解剖亚单位法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/fisher.toml" />
      <source>The cuts follow the natural lines of the lip. The scar mirrors the ridge on the sound side, with a tiny triangle just above the red lip and no cut round the nostril.</source>
      <translation>切口顺着唇部的自然纹路。瘢痕与健侧的人中嵴对称，红唇上方有一个很小的三角，鼻孔周围不做切口。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/manchester.toml" />
      <source>Manchester</source>
      <translation>Manchester 法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/manchester.toml" />
      <source>Each side is closed in a straight line, and the middle of the lip keeps its own red border. The two scars run down through the red lip.</source>
      <translation>两侧各沿直线缝合，唇中部保留自身的红唇。两条瘢痕向下穿过红唇。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/millard-bilateral.toml" />
      <source>Millard bilateral</source>
      <translation>Millard 双侧唇裂修复法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/millard-bilateral.toml" />
      <source>Both sides are closed at once round a shield of skin in the middle of the lip. The red lip under it is built from the two sides. Scars also run under both nostrils.</source>
      <translation>围绕唇中部一块盾形皮肤，同时缝合两侧。其下方的红唇由两侧的组织构成。两侧鼻孔下方也有瘢痕。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/millard.toml" />
      <source>Millard rotation-advancement</source>
      <translation>Millard 旋转推进法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/millard.toml" />
      <source>The inner part of the lip is turned down and the outer part moved across to fill the space. The scar curves up to the base of the nose and runs under the nostril.</source>
      <translation>把内侧的唇组织向下旋转，再把外侧的唇组织推过来填补空隙。瘢痕呈弧形向上到鼻底，并延伸到鼻孔下方。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/mohler.toml" />
      <source>Mohler</source>
      <translation>Mohler 法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/mohler.toml" />
      <source>A straighter form of rotation-advancement that reaches a little way up the columella. The scar mirrors the ridge on the sound side of the lip.</source>
      <translation>切口较直的旋转推进法，略微延伸到鼻小柱上。瘢痕与健侧的人中嵴对称。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/mulliken.toml" />
      <source>Mulliken</source>
      <translation>Mulliken 法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/mulliken.toml" />
      <source>Both sides are closed at once. The middle of the lip is made narrow, to allow for growth, and the red lip under it is built from the two sides, which meet in the midline.</source>
      <translation>同时缝合两侧。唇中部做得较窄，为生长留出余地；其下方的红唇由两侧的组织在中线会合而成。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/noordhoff.toml" />
      <source>Noordhoff (Chang Gung)</source>
      <translation>Noordhoff（长庚）法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/noordhoff.toml" />
      <source>Rotation-advancement with little or no cut round the nostril, a small skin triangle, and a triangle of red lip that fills out the thin side.</source>
      <translation>一种旋转推进法：鼻孔周围少做或不做切口，加一个小的皮肤三角瓣，并用红唇三角瓣补足较薄的一侧。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/onizuka.toml" />
      <source>Onizuka</source>
      <translation>鬼冢（Onizuka）法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/onizuka.toml" />
      <source>Rotation-advancement with a small triangle just above the red lip. The scar curves up to the base of the nose and has one small notch.</source>
      <translation>在红唇上方加一个小三角瓣的旋转推进法。瘢痕呈弧形向上到鼻底，中间有一个小转折。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/straight-line.toml" />
      <source>Straight line (Rose-Thompson)</source>
      <translation>直线法（Rose-Thompson）</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/straight-line.toml" />
      <source>Two gently bent cuts straighten as they are sewn together, which adds a little length. The scar is one straight line from the red lip to the nostril.</source>
      <translation>两条略弯的切口缝合后变直，使唇高略有增加。瘢痕是从红唇到鼻孔的一条直线。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/tennison-randall.toml" />
      <source>Tennison-Randall triangular flap</source>
      <translation>Tennison-Randall 三角瓣法</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/tennison-randall.toml" />
      <source>A triangle of skin from the outer part of the lip is set into the inner part to lengthen it. The scar is straight above and zigzags in the lower part of the lip.</source>
      <translation>把外侧唇的一块三角形皮肤插入内侧唇，使其加长。瘢痕上段是直线，下段呈锯齿形。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/west-china.toml" />
      <source>West China (Shi)</source>
      <translation>华西法（Shi）</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/west-china.toml" />
      <source>Rotation-advancement planned by a geometric rule that levels the bow of the lip. The scar curves up to the base of the nose, with no cut round the nostril.</source>
      <translation>按几何原理设计的旋转推进法，使唇弓两侧等高。瘢痕呈弧形向上到鼻底，鼻孔周围不做切口。</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>time not stated, assumed early</source>
      <translation>未注明时间，按术后早期处理</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>after moulding</source>
      <translation>经术前塑形</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>24% asymmetry by a formula not seen</source>
      <translation>不对称度 24%，计算公式不详</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>Cutting03 found none</source>
      <translation>Cutting03 未发现不对称</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>Mohler, at 1 to 13 months</source>
      <translation>Mohler 法，术后 1 至 13 个月</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>Cutting, Plast Reconstr Surg 2003 (journal unverified)</source>
      <translation>Cutting, Plast Reconstr Surg 2003（期刊未核实）</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>at one year of age</source>
      <translation>1 岁时</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>time not stated</source>
      <translation>未注明时间</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>Mohler, after 2 years</source>
      <translation>Mohler 法，术后 2 年以上</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>four groups pooled, 1.21 to 1.36</source>
      <translation>四组合并，1.21 至 1.36</translation>
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/outcome/published.toml" />
      <source>Chang, Plast Reconstr Surg 2010 (citation unverified)</source>
      <translation>Chang, Plast Reconstr Surg 2010（出处未核实）</translation>
    </message>
  </context>
</TS>

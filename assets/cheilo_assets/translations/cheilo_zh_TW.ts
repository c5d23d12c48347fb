<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
  <context>
    <name>cheilo</name>
    <message>
      <location filename="../../../app/cheilo_app/commands/evaluate.py" />
      <source>The report of cheilo evaluate lists them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Two records have the hospital number {number}. Name one by its id.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>No patient has the hospital number or id {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Photos: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>A patient has no field "{name}". `list --json` shows the fields.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>"{text}" is no value for {name}: {reason}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Photos marked: {marked} of {count}. Confirm them in the window.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Original photo exported</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>Erasing cannot be undone, even from a backup. Add --yes to go on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_cases.py" />
      <source>This case needs a frontal photo of the open cleft with confirmed landmarks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Created a demo library of synthetic phantoms. It needs no passphrase.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Recovery key: {key}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Print it and lock it away. It is the only way in if the passphrase is forgotten, and is not shown again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>The passphrase is changed. Earlier backups keep the old one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Note:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Rejected:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Skipped:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Saved:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>A table is saved as an Excel workbook. End its name with .xlsx.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Patients written: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>A cohort file is JSON Lines. For the patient table, add --patients and name an .xlsx file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Follow-up visits written: {count}. Only confirmed pairs with consent to share are exported.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>The backup was written and verified.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Passphrase or recovery key:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>The bundle was written and verified.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Passphrase of {name}:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>"{ours}" here, "{theirs}" there</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Every record and photo is sound. Patients: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>Last backup: {date}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/library_files.py" />
      <source>No backup yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>Add --face with a number from 1, at the picture's left, to {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>Cleft, as given: {cleft}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>Found, not yet confirmed: {cleft}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>Check these points first: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/mark.py" />
      <source>--caliper takes two landmarks and a number. The landmarks: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>A passphrase is needed. Set {variable}, or run this in a terminal.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>The passphrase is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>New passphrase:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>The same again:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/passphrase.py" />
      <source>This passphrase is short enough to be guessed. Change it before real use.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/predict.py" />
      <source>Found: {cleft}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/predict.py" />
      <source>--out and --json name the same file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/predict.py" />
      <source>The demo library's model learned from synthetic faces and is not for a patient.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/self_test.py" />
      <source>FAILED</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/self_test.py" />
      <source>Passed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/self_test.py" />
      <source>{failures} of {count} checks failed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/sheet.py" />
      <source>--size is from 100 to 1200, and --months takes at most {limit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/sheet.py" />
      <source>Left out {name}: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/sheet.py" />
      <source>{folder} has no photo with a landmark file of its name and a cleft to repair.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/sheet.py" />
      <source>{name} (synthetic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/commands/train.py" />
      <source>Saved model "{name}" ({version}) as {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/compose.py" />
      <source>1  Photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/compose.py" />
      <source>2  Landmarks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/compose.py" />
      <source>3  Result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/compose.py" />
      <source>Two photos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Family view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Handout…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Save the clinical report…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Save the handout</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>handout.pdf</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Handout saved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Save the clinical report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>clinical-report.pdf</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Clinical report saved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Cannot save {name}: the name must end in .pdf.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Saving…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/commands.py" />
      <source>Saved {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Drawing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Simulation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Incisions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/family.py" />
      <source>Scar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Follow your team's instructions on feeding, on pain relief and on cleaning the wound.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Protect the lip from knocks while it heals, and the scar from the sun for the first year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Contact the clinic at once if there is fever, bleeding, pus or spreading redness, if the wound opens, or if drinking is difficult. If breathing is difficult, get emergency help.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Come to every follow-up visit, and bring your questions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Cleft lip repair: what to expect</source>
      <translation>唇裂修補手術：術後效果參考</translation>
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Healing over time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>Good to know</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout.py" />
      <source>The operation: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Handout for the family</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Choose where to save…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Use this advice for other families too</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Standard advice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Patient's name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Clinic's name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Phone or address</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Advice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>The handout always says that results vary and that a second operation may be needed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>The advice is longer than the limit of {limit} characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/handout_dialog.py" />
      <source>Optional</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Results vary from one person to the next, and no result can be promised. Some difference between the two sides and a scar remain. A second operation may be needed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>The scar stands out most in the first months, then slowly softens and fades.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>The pictures show today's face: they do not show growth.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Less even</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Typical</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>More even</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Typical result, {time} after surgery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>Before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/outlook.py" />
      <source>The simulations were drawn by a computer. They are not photos.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/paper.py" />
      <source>No Chinese font is installed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Clinical report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>unknown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Cleft</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Hospital number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Procedure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Date of birth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Age at surgery, months</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Date of the photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Before, with the landmarks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Predicted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>90% range of each point, on the typical result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Ratio</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>90% range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Each range should hold the real result 90% of the time. A ratio of 1 means equal sides.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Millimetres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>What this rests on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>An aid to talking with a family: no promise, and no plan for surgery.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/report.py" />
      <source>Cheilo {version}. Photo's SHA-256: {hash}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Likely result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>How the lip may look after the operation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>This is a guide, not a promise.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>The result may be more even, or less</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Healing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Operation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>A simple drawing. The surgeon fits the cuts to each lip.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Synthetic cases</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Synthetic cases, for demonstration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>These faces were made by a computer. They are not patients.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Other children</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Real results of children with a similar cleft</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Their families have allowed these photos to be shown. Every child heals differently.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>Some are mirrored, to put the cleft on the same side.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/consultation/slides.py" />
      <source>More cases</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/jobs.py" />
      <source>There is not enough memory for this. Close other programs, or use a smaller photo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/jobs.py" />
      <source>Cheilo ran into a fault of its own ({kind}). Your work is unchanged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/language.py" />
      <source>As the system</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Patient</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Date of surgery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Last photo (months)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>State</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Due since</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Open the record</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Operated: {operated}. With a follow-up photo: {seen}. Overdue: {overdue}. Lost to follow-up: {lost} ({share:.0%}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Photos are wanted at these months after surgery, as the library's settings say: {months}. Children who do not come back may have done better or worse than those who do.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Predicted against real</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Follow-up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Unilateral</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Bilateral</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Measure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>By procedure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>By severity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>By surgeon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>By time since surgery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Groups</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>All visits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Under 5 months</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>From 5 months</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Time since surgery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Export the table…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Audit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Patients</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>SD</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Cleft width</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Mean
miss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Real less
predicted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Landmarks'
miss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Reading the results…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>A result counts once the photos before and after surgery have confirmed landmarks, and the record has the procedure and the time since surgery.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>No results of this kind yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>This is no ranking. Severity drives both the choice of procedure and the result, so read each group with its cleft width before surgery.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Lost to follow-up: {lost} of {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Visits left out as mismarked or mirrored: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Export the table, with names and not encrypted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Export the table, with hospital numbers and not encrypted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Excel workbook</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Exporting…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/audit_page.py" />
      <source>Rows written: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Published: {source}, {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Months since surgery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Each dot is a visit; click one to see it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Each dot is a patient; click one to see them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>A diamond is a mean, with one standard deviation to each side.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>On the dashed line both sides are equal.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Published figures were measured in other ways, so they match only roughly.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Cheilo has no published figure for this measure.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Shown before surgery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Starter model, made now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>{measure}, predicted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>{measure}, real</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>On the dashed line the prediction was exact.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>Green dots were predicted before surgery. Grey dots had no such prediction, so the starter model, which was trained on simulated data and knows no patient, stands in.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/figures.py" />
      <source>A landmark's miss is a share of the mouth's width.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/keeping.py" />
      <source>demo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/keeping.py" />
      <source>pooled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/keeping.py" />
      <source>clinic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/keeping.py" />
      <source>This rests on simulated patients, so only the demo library takes it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/keeping.py" />
      <source>This model learnt from patients who have since withdrawn, so it stays here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/keeping.py" />
      <source>Model exported</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Lost to follow-up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Overdue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Nothing due</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Follow-up visits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Simulated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/results.py" />
      <source>Audit exported</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>better result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>weaker result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>adjusted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>Time unknown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>No prediction was kept, and the recorded procedure does not suit this cleft.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>This prediction was made just now, and was never shown to the family.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>This prediction is not known to date from before the surgery, so it is no fair test.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>It is for another procedure than the one performed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>It is for another time since surgery than the follow-up photo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>Adjusted by the clinician.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>It shows one end of the range, not the typical result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>Before surgery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>Simulation for {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>Synthetic follow-up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review.py" />
      <source>Real follow-up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Yes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>No</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>{share}, {length:.1f} mm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Prediction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Landmark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Miss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>In range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Real</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Points: white predicted, amber real</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Prediction and result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Landmarks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Measures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Drawing the prediction…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Mean miss: {error:.1%} of mouth width. Landmarks within their 90% range: {within} of {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/review_dialog.py" />
      <source>Distances leave out growth and an opened mouth; the photos do not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/screens.py" />
      <source>Train again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/screens.py" />
      <source>Training</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/screens.py" />
      <source>The model in use learnt from a patient who has since withdrawn or been removed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/trainer.py" />
      <source>Reading the pairs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/trainer.py" />
      <source>Scoring the model on this library's pairs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Demo library: these are simulated results of synthetic phantoms. They say nothing about real patients.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Pairs to check</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Open the follow-up photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Left out until corrected, as mismarked or mirrored: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Train with cohort files…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Export landmarks for other centres…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Learn from your results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Cohort file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>All files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Cohort files to pool with this library's pairs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>The model in use learnt from patients who have since withdrawn or been removed: {count}. Train again, or use the starter model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Checking the pairs…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>Patients ready: {patients}. Follow-up visits: {visits}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/training_page.py" />
      <source>A patient counts with confirmed landmarks before and after surgery, the procedure, the time since surgery, and the family's consent to training. At least {fewest} are needed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>The starter model, corrected by what it learnt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>The model that was in use at the time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Built from published figures, with no patient</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Moves every lip as the clinic's lips move on average</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Gives every child the clinic's average result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>A standard straight-line formula</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>A network that copies the most similar group of clefts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Model {number} predicted better than the model in use</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Model {number} was not clearly better, so it is not used</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Model {number} was imported</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Too few records say whether a second operation was needed, so no chance of one is shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>It cannot tell who will need a second operation, so results show only how often past patients did.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Its estimate of who will need a second operation beat the plain rate, and is shown with each result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Training step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Error, % of mouth width</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>This library had no pairs to test it on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>These figures flatter the model if it was trained on any of these patients.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Beside simpler methods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Each landmark and measure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Error curve</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Way of predicting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Mean miss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>What it does</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>The starter model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Starter model: trained on simulated data, not validated on patients.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Training corrects it with this clinic's own results. Each patient is then predicted by a model that never saw them, and the new model is used only if it misses by clearly less.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>How closely the model fits the patients that it is learning from. This is not its accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>A miss is the distance from a predicted landmark to the real one, as a share of the mouth's width: 3% is about 1 mm on an infant. Smaller is better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>A measure's miss is in its own unit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/verdict.py" />
      <source>Each patient was predicted by a model that had not seen them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>In use; withdrawn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Consent withdrawn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>In use</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Not better</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Imported</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Cheilo model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Added</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Use this one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Remove</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Export…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Import…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>This is the same as model {number}, so nothing was added.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Starter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>This model was trained elsewhere, and has not had to beat the one in use on patients that it never saw. Use it for new predictions? You can go back at any time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Use the imported model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Remove model {number} for good? Predictions already shown stay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>The starter model takes its place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Remove the model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Export the model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>The model was saved. It holds no patient's data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/learning/versions.py" />
      <source>Import a model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Moved to the bin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>The photo {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>The whole record</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Bin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Nothing in the bin is shown, trained on or shared. It stays here until you erase it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>What</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Put back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Erase for good…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Records to erase: {count}. This cannot be undone, and neither a merge nor a restore brings them back into this library. Backup files made earlier still hold them until you replace those.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/bin.py" />
      <source>Erase for good</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Values that differ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Both libraries changed these. This library's value stands until you choose.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>There</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Keep the value here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/conflicts.py" />
      <source>Take the value from there</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/consultation.py" />
      <source>This record is no longer in the library.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Passphrase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>The same again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Your recovery key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Done</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Print…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Save as PDF…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>I have printed it or written it down</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>This key is not shown again. Keep it, then tick the box.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>If the passphrase is forgotten, this key is the only way into the library and its backups. Anyone who has it can open them, so lock it away, apart from the computer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Cheilo recovery key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Type it in place of the passphrase.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Save as PDF</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>PDF (*.pdf)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Choose a place outside the library's own folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>And more: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Library settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Save</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Follow-up photos at (months)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/dialogs.py" />
      <source>Lock when idle for (minutes)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Cheilo backups</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>A library is one encrypted folder, which you can move or copy. A few unrelated words make a good passphrase.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Create a library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Create</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Choose…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Where to keep the library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Choose a folder for the library.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>{name} already holds a library.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Passphrase or recovery key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Unlock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Create a library…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Try the demo library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Open a library…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Restore a backup…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>The library is locked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>A safe home for your cases</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Keep photos, consent and results encrypted on this computer, and show each family the real cases most like their child's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Open a library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>{name} is not a Cheilo library.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Drawing the demo cases…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Restore a backup</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Choose where to restore it, or the damaged library's folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Restore</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Type the backup's passphrase or recovery key.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Restoring…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/door.py" />
      <source>Backup restored</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/fields.py" />
      <source>YYYY-MM-DD</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/fields.py" />
      <source>"{text}" is not a clear date. Type the year first, as in 2024-03-05.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/fields.py" />
      <source>"{text}" is not a number of months.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/filing.py" />
      <source>Only if the dates are unknown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/filing.py" />
      <source>As they are</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/filing.py" />
      <source>New patient…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/filing.py" />
      <source>Choose one patient from the list.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Not recorded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Remove the last</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Add a revision…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Consent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Details</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Revisions: {list}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Add a revision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Add</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Photos taken after a revision are not shown as results of the first operation, or trained on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>What was done</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>New patient</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/form.py" />
      <source>Give a hospital number or a name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>✓ Confirmed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>To confirm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Photos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Save the original…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Stage, date and view…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Move to another patient…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Add photos…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Add photos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>The camera's date, unless you type one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Adding photos…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Stage, date and view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Move to another patient</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Move</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Moved to {patient}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Save the original</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/gallery.py" />
      <source>Saved the file exactly as it was imported, with its camera data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>New</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Known</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>File or line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Why</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Import photos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Import</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>None. It is optional.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Dates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>As the list shows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Day first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Month first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Patient list</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Dates like 01/02/2024</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>A "Consent" column means</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Record</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>During</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>After</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Born</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Surgery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Show · train · share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>The folder that holds the patients' folders</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Tables</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Reading the folder…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Rejected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Already there</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>To check</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Nothing to import. Cheilo reads folders like 0012345/pre-op/ or 2019/张三 0012345/术前/.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Importing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Import finished</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/importer.py" />
      <source>Landmarks are now being proposed in the background. Confirm them when you have a moment.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Another child, before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Another child, after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Synthetic case, before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Synthetic case, after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/matches.py" />
      <source>Mirrored to match the cleft side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>When</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>User</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>The newest changes and exports. The exported table has them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Export the log…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Import the clinic's folders of photos, with a patient list if you have one, or add a first patient.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>No patients yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>No patient is selected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Choose one from the list, or change the search.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Log</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Back up…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Check the library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Export every case as a bundle…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Merge a bundle…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Export the patient table…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Bin…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Library settings…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Change the passphrase…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Make a new recovery key…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>More</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Leave the demo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Lock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Confirm landmarks ({count})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Values that differ ({count})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>Demo library: every case is a synthetic phantom with a simulated result. No real photo can be added.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/page.py" />
      <source>The model in use learnt from patients who have since withdrawn or been removed: {count}. Train it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>All patients</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Left cleft</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Right cleft</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Bilateral cleft</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Landmarks to confirm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>No before-and-after pair</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Not asked about showing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>May be shown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>May be trained on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>May be shared</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Surgeon: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Name or hospital number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Filter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/patient_list.py" />
      <source>Patients: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/queue.py" />
      <source>Below</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/queue.py" />
      <source>Other</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/queue.py" />
      <source>This photo is not frontal, so it needs no landmarks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/queue.py" />
      <source>Back (PgUp)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/queue.py" />
      <source>Skip (PgDn)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/queue.py" />
      <source>Stop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/queue.py" />
      <source>Photos that you skipped: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/queue.py" />
      <source>Every frontal photo is confirmed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/queue.py" />
      <source>To confirm: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/queue.py" />
      <source>The record says {cleft}. Is this photo mirrored, or misfiled?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>{procedure}, adjusted by hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Prediction shown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Months</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Merge a duplicate into this record…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Export as a bundle…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Choose the other record of {patient}. Its photos and details move here, and a withdrawn consent in either record stands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Merge a duplicate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Merge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Export as a table…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Patients selected: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Record "{answer}" for "{purpose}"? Patients: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Recorded, except for families who had refused: {count}. Change those one at a time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Recorded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Record consent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/record.py" />
      <source>Recording consent…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Some photos are damaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Back up, best to another disk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Backing up…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Records go back to how they are in the backup. Patients and photos added since then stay, and so do withdrawn consents and erasures.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>A bundle carries whole records, with names and photos, to another library. Send its passphrase by another route.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Export as a bundle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Export</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Cheilo bundles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Packing the cases…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Merge a bundle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Type the passphrase that the bundle was given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Bundle merged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Merging…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>The log was saved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Export the log</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Export landmarks for other centres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Every record and photo is sound.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Checking the library…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Library checked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Change the passphrase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>The recovery key stays as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>The old recovery key will stop working, except on earlier backups.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/safety.py" />
      <source>Make a new recovery key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>{name} has changed since it was opened. Open it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Recent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Save to the library…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Case library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Similar cases</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Unlock or create a library first. The photo stays open.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Whose photo is this?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Save to the library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/screens.py" />
      <source>Saved. From now on, each change and prediction is kept in the record.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Show this case large</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Similar clefts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Similar results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Go to the library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Back to this patient</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Open a library to see real results of clefts like this one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>The demo's synthetic cases are never shown beside a real photo. Open one of its own cases.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Find the clefts that led to results like this</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/library/strip.py" />
      <source>Mirrored</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/canvas.py" />
      <source>Synthetic face, not a patient.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/canvas.py" />
      <source>Patient's right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/canvas.py" />
      <source>Patient's left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/cleft_picker.py" />
      <source>Not yet known</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/guide.py" />
      <source>Proposed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/guide.py" />
      <source>Doubtful</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/guide.py" />
      <source>Confirmed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/model.py" />
      <source>Before (synthetic)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/model.py" />
      <source>Opening the photo…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/model.py" />
      <source>Placing the points…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/opening.py" />
      <source>Your unsaved marking of this photo is back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/opening.py" />
      <source>The points are from the landmark file beside the photo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Turn left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Turn right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Flip a mirrored photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Outline points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Scale from a ruler in the photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Scale from a caliper reading…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Find the points again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Place every point by hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Confirm the points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/page.py" />
      <source>Scale</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Found in the photo. Check the side and the type.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Scale set: the mouth is {width:.1f} mm wide.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>With no cleft on either side there is nothing to repair.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Confirm and show the result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Set the scale</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Click two marks on a ruler held at the lip. Esc stops.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Which face?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>This photo shows several faces. Click the patient's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Click this point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>The eyes are not in the photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>No whole face was found. Five clicks will place the other points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Click this point ({count} to go)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Drag it or use the arrow keys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Accept and go to the next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Accept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Doubtful points are amber. Drag any point that is off, and the others follow.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Check the points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Visit the doubtful points ({count})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/panel.py" />
      <source>Drag any point that is off. Click one to see where it belongs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>The mouth corners</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>The widest points of the alae</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>The inner eye corners</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>Measured between</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/marking/scale.py" />
      <source>Distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Light or dark, as the system</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Light</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Dark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Keys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>About Cheilo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Go to the photo, the landmarks or the result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Visit the next doubtful point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Nudge the point; with Shift, ten times as far</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Accept the point, or put the next one in the middle of the view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Take away an eye corner or a corrected outline point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Zoom in and out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Look at the nose and lip, or at the whole photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Side by side, wipe, fade or blink</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Adjust the predicted points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Play the closure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>The menus show the other shortcuts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/menus.py" />
      <source>Cheilo shows the likely result of a cleft lip repair, as an aid to talking with a family. A simulation is no promise, and no plan for surgery. Cheilo never ranks or recommends a procedure.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Incisions and discarded tissue: an illustration, not for surgical marking.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Relative strain of the drawing, from purple (little) to yellow (most). Not surgical tension.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Simulation: typical result after {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Simulation: better result after {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/drawing.py" />
      <source>Simulation: weaker result after {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save the picture…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save before and after, side by side…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save the closure animation…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Export as DICOM…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save the picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Save the animation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/exports.py" />
      <source>Export as DICOM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>Compare with a follow-up photo…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>Open a follow-up photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/follow_up.py" />
      <source>Not lined up: no landmarks were found.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/gallery.py" />
      <source>Simulation: {what}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Export for the hospital's archive</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Year-month-day, if known</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Not given</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Female</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Male</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Sex</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Two DICOM files are saved: the photo, and the simulation in a series of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>Write a date as year, month and day, such as 2025-03-28.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/identity.py" />
      <source>The archive needs the hospital number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>{low:z.2f} to {high:z.2f}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Mouth width</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Nose width</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Philtral height, right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Philtral height, left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Cleft width, right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>Cleft width, left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>A cleft width ratio above {limit} counts as severe.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/measures.py" />
      <source>For millimetres, set a scale on the Landmarks page.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/options.py" />
      <source>Incisions on the photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/options.py" />
      <source>Relative strain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/options.py" />
      <source>90% range of each point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/player.py" />
      <source>Animating the closure…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/player.py" />
      <source>Simulation of the closure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/procedures.py" />
      <source>The order of the list is no recommendation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Every procedure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Weaker, typical and better</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Adjust</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Reset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Grid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/stage.py" />
      <source>Each circle should hold the real point 90% of the time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/timeline.py" />
      <source>Weaker</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/result/timeline.py" />
      <source>Better</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Read each photo format</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Run the face models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Mark and repair a phantom</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Train a model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Store, back up and restore an encrypted library</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Write a PDF in Chinese</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>Open the window</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/__init__.py" />
      <source>The result is wrong: {what}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/menu.py" />
      <source>Check this installation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/menu.py" />
      <source>Checking this installation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/self_test/menu.py" />
      <source>Install Cheilo again. Your library is not affected.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/notices.py" />
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/window.py" />
      <source>&amp;File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/window.py" />
      <source>&amp;Edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/window.py" />
      <source>&amp;View</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/shell/window.py" />
      <source>&amp;Help</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Open a photo…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Paste a photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Try a synthetic face…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Close the photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Load landmarks…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Save the landmarks…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Drop one photo to open it, or two to compare them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Open the photo first, then load its landmarks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>There is no photo in that. Copy or drop a picture, or its file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Open a photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Load landmarks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Landmark files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Save the landmarks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>Save the photo with its landmarks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/files.py" />
      <source>The pasted picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Choose the first photo…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Choose the second photo…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Choose two photos, or drop both here at once. They are lined up by their landmarks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Compare two photos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>First photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Second photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Lined up by their landmarks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/loose.py" />
      <source>Not lined up: one photo has no landmarks. Mark it, and save them beside it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/page.py" />
      <source>Drop a photo here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/page.py" />
      <source>A sharp photo from straight in front, of the whole face or of the nose and lip.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/page.py" />
      <source>Photos stay on this computer. Cheilo never goes online.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/page.py" />
      <source>Unsaved marking is kept. Open the same photo again to carry on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Try a synthetic face</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Draw the face</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Skin tone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Cheilo draws a nose and mouth with the cleft that you choose. It is no real patient.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Pale skin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/start/phantom.py" />
      <source>Dark skin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/steps.py" />
      <source>The points are confirmed. Save them from the File menu.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Side by side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Wipe</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Fade</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Blink</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>From the first picture to the second</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>First picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/viewer.py" />
      <source>Second picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/zoom.py" />
      <source>Zoom in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/zoom.py" />
      <source>Zoom out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/zoom.py" />
      <source>Nose and lip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../app/cheilo_app/viewer/zoom.py" />
      <source>Whole photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmarks are missing for this cleft ({cleft}): {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmark {name} is not a finite number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmark {name} at ({x:g}, {y:g}) lies outside the photo, which is {width} × {height} pixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmarks {first} and {second} coincide.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmark {name} is too far from the columellar base (sn) for a mouth of this width. Check those two and the mouth corners.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmarks {first} and {second} look swapped: the first belongs higher up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/checks.py" />
      <source>Landmarks {first} and {second} look swapped: the first belongs further to the patient's right, which is the left of an upright picture.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>no cleft</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>microform</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>incomplete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>complete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>repaired</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>left {extent}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>right {extent}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/cleft.py" />
      <source>right {right}, left {left}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>The landmark file has format {found}; this Cheilo reads {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>This is not a landmark file: {reason}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>These landmarks belong to another photo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>{name} is given twice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>The cleft {found} is unknown: "right" and "left" are each none, microform, incomplete, complete or repaired.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/landmark_file.py" />
      <source>Landmark {name} must be two numbers, [x, y].</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Philtral height ratio</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Lateral lip height ratio</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Lip length ratio</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Nostril width ratio</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Cleft width ratio</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Cleft width ratio, patient's right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Cleft width ratio, patient's left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Alar asymmetry</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Midline deviation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Philtral width over mouth width</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Philtral height over mouth width</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/measures.py" />
      <source>Nose width over mouth width</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Inner eye corner</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Where the eyelids meet, beside the nose.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Widest point of the ala</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The outermost point of the nostril's wing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Alar base</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The lowest point of the ala, where it joins the lip.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Columellar base</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The middle of the crease between columella and lip.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Peak of Cupid's bow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On a cleft side, the peak on the medial element, as far from the low point as the sound peak.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Low point of Cupid's bow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the vermilion border, between the two peaks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Mouth corner</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Where the upper and lower lips meet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Top of the lower lip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The upper edge of the lower lip, at its middle.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Noordhoff's point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The future peak on the lateral lip: the last place with full vermilion and a white roll.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Top of the medial incision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the nostril floor, between the columella and the cleft.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Top of the lateral incision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the nostril floor, between the cleft and the alar base.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Foot of the medial incision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the lip's free border, across the vermilion from the cleft-side peak.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Foot of the lateral incision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the lip's free border, across the vermilion from Noordhoff's point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Inner end of the nostril</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the rim, beside the columella.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Top of the nostril</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the upper rim, half way along it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Outer end of the nostril</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>On the rim, inside the ala.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Vermilion border</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Where red lip meets skin, half way from the mouth corner to the peak.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>Free border</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>The lower edge of the upper lip, half way from the mouth corner to the peak.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>{point}, patient's right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/names.py" />
      <source>{point}, patient's left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/phantom/__init__.py" />
      <source>Each side of a phantom must be {least} to {most} pixels long.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/phantom/__init__.py" />
      <source>The skin tone must lie between 0 (palest) and 1 (darkest).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/phantom/__init__.py" />
      <source>Synthetic, not a patient</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>medial, lateral and scar need the same number of corners</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>each line must run from [0, 0] to [0, 1]</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>a variant needs an id of its own, and based_on set to a built-in procedure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>a variant closes as many sides as the procedure that it is based on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>The procedure file {name} is not valid: {reason}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>The procedure "{name}" is unknown. Choose from: {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>This lip has no open cleft to repair ({cleft}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/anatomy/procedures.py" />
      <source>The procedure "{name}" is for another type of cleft than this one ({cleft}). Choose from: {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/files.py" />
      <source>{name} is larger than the limit of {limit} MB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/files.py" />
      <source>Cannot read {name}: {reason}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/files.py" />
      <source>Cannot write {name}: {reason}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/files.py" />
      <source>{name} is an input and is never overwritten. Choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/archive.py" />
      <source>{name} is not a Cheilo backup or bundle, or it is damaged or cut short.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/archive.py" />
      <source>{fault} The earlier file may hold the only good copy, so it was not replaced.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/archive.py" />
      <source>{name} did not read back as it was written. Try another disk.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>Backup made</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>This file is not a backup of this library. Merge it, or restore it to an empty folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>The damaged files were moved to {name}. Delete that folder when you no longer need it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>Patients restored: {patients}. Photos: {photos}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>Exported in a bundle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/backup.py" />
      <source>Cases merged in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/check.py" />
      <source>The library's database is damaged: {reason}. Restore a backup.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/check.py" />
      <source>The photo {name} of {patient} is missing or damaged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/close_ups.py" />
      <source>This family has not agreed to their photos being shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/cohort.py" />
      <source>Landmarks exported for other centres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>The disk is full, so this change was not saved. Earlier ones are safe.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>The library is in use by another Cheilo window or command. Close that one and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>The library's disk is full, read-only or disconnected: {reason}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/database.py" />
      <source>The library's database {name} is missing. Restore a backup.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/demo.py" />
      <source>Synthetic phantom</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/erasure.py" />
      <source>Patient erased</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/erasure.py" />
      <source>Visit erased</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/erasure.py" />
      <source>Photo erased</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/erasure.py" />
      <source>Prediction erased</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>New patients: {patients}. Records to fill in: {updated}. New photos: {photos}. Already there: {skipped}. Rejected: {rejected}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>The demo library takes no real photos. Create a library of your own for them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>{name} is not a folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>An import takes up to {files} files, in folders up to {depth} deep.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>This is a link. Import the folder itself.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Two records have the hospital number {number}. Merge them first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Patient {number} is in the bin. Put them back first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Patient {number} was erased. To import them again, add the patient first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>The hospital number {number} belongs to {known}, but here it comes with the name {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>{name}, line {line}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>This line has no clear hospital number. Patients are never matched by name alone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>This is not a photo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>{number} may be a date. If it is a hospital number, put it in the patient list.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>No folder gives a hospital number. Patients are never matched by name alone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Already in the library, under {patient}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>A copy of {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>{field}: the record keeps "{kept}", although the list says "{listed}".</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/plan.py" />
      <source>Neither a folder nor a date says whether this is before or after surgery. Put it in a folder named "pre-op" or "post-op".</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/run.py" />
      <source>New patients: {patients}. Records filled in: {updated}. New photos: {photos}. Already there: {skipped}. Rejected: {rejected}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/run.py" />
      <source>Folder imported</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/run.py" />
      <source>This photo was erased from the library, so an import leaves it out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>{name} cannot be read as a CSV or Excel table: {reason}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>it unpacks to more than {limit} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>it reaches to cell {cell}; delete the rows and columns beyond the list</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>it is not text in UTF-8, UTF-16, GB18030, Big5 or Windows-1252</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>it has more than {limit} rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/sheets.py" />
      <source>a quotation mark is misplaced at or before line {line}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>{name} has no column headed "Hospital number" or "住院号". Patients are never matched by name alone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>These columns were not used: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>The consent column does not say to what, so only its refusals were taken. Choose its purposes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>{name}, line {line}: "{text}" may be {first} or {second}. Say whether the day or the month comes first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>{field}: "{text}" was not understood, and is kept in the notes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/importing/table.py" />
      <source>The date of surgery is before the date of birth.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/journal.py" />
      <source>Erased patient</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/journal.py" />
      <source>Clinic settings changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>A passphrase needs at least {count} characters. A few words are best.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>The two passphrases differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>The passphrase or recovery key is wrong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>This library was written by a newer Cheilo (format {found}; this one reads {known}). It is untouched. Update Cheilo to open it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/keys.py" />
      <source>The key file {name} is damaged. Restore a backup.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>New patients: {patients}. New photos: {photos}. Records changed: {changed}. Erased: {erased}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Consents that were withdrawn there and now are here too: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Values that differ and wait for your choice: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Two records share each of these hospital numbers. Merge them if they are one child: {numbers}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Synthetic demo cases and real cases are never mixed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/merging.py" />
      <source>Withdrawal received</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/models.py" />
      <source>Model added</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/models.py" />
      <source>The library has no model number {number}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/models.py" />
      <source>Default model chosen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/models.py" />
      <source>Model removed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/opening.py" />
      <source>{name} is not empty. A library needs a folder of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/opening.py" />
      <source>Library created</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/opening.py" />
      <source>Passphrase changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/opening.py" />
      <source>Recovery key renewed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>This case needs a frontal follow-up photo with confirmed landmarks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>The repaired side in the follow-up photos is not the cleft side. One photo may be mirrored.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>The follow-up photos are dated before the surgery or after a revision, so they are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>This case needs its performed procedure.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/pairs.py" />
      <source>This case needs the date of surgery and of a follow-up visit, or the months between them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/patients.py" />
      <source>This hospital number already belongs to {patient}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/patients.py" />
      <source>Choose two different patients to merge.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/patients.py" />
      <source>In the merged record, {field}: {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/patients.py" />
      <source>Duplicate merged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/photos.py" />
      <source>{name} is a synthetic picture, and is never mixed with real cases.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/photos.py" />
      <source>{name} is already in the record of {patient}, or in the bin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>During surgery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>After surgery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Frontal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>From below</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Profile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Other view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Show to other families</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Train this clinic's model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Share landmarks with other centres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Not asked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Given</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Refused or withdrawn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Unnamed patient</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Planned procedure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Performed procedure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Surgeon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Nasoalveolar moulding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Lip adhesion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Primary rhinoplasty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Cleft palate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Needed a revision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Revisions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Notes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Merged into</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>In the bin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Filed under</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Stage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Date of visit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>View</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/records.py" />
      <source>Not marked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Typical result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>More even than typical</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Less even than typical</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Time since surgery unknown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>{time} after surgery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Synthetic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>No case can be shown yet. One needs confirmed photos from before and after surgery, and the family's consent to show them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>No past case is close to this cleft.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Few close cases had this procedure, so some with another are shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>No past result is close to this one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/similar.py" />
      <source>Results of this kind came from clefts that were typically {width:.0%} of the mouth's width (cases: {count}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Patient added</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Visit added</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Photo added</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Patient changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Visit changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Photo changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>Prediction moved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>This cannot be saved: {reason}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>The library is locked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>The library was opened for reading only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/store.py" />
      <source>The photo {name} is missing or damaged. Restore a backup.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/tables.py" />
      <source>Patient table exported</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/tables.py" />
      <source>Before-and-after pairs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/library/tables.py" />
      <source>Log exported</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/marking.py" />
      <source>It is unclear whether the patient's right side has a cleft. Look at it closely.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/marking.py" />
      <source>It is unclear whether the patient's left side has a cleft. Look at it closely.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/marking.py" />
      <source>No cleft was found. If there is one, or a repaired one, give its side and type.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/proposal.py" />
      <source>No face was found. For a close-up, place five points first: both alae, the columellar base and both mouth corners ({names}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/proposal.py" />
      <source>The photo shows {count} faces. Choose the patient's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/proposal.py" />
      <source>There is no face number {number}: the photo shows {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/quality.py" />
      <source>The nose and lip are hard to make out, or partly covered. Check every point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/quality.py" />
      <source>The mouth is only {pixels:.0f} pixels wide. A closer photo gives a better result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/quality.py" />
      <source>The lip is blurred. A sharper photo gives a better result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/quality.py" />
      <source>The head is turned, which distorts the measures. Use a photo from straight in front.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/scale.py" />
      <source>The distance must be a number of millimetres above zero.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/scale.py" />
      <source>The two points are too close together to give a scale. Choose two further apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/marking/scale.py" />
      <source>At that scale the mouth would be {width:.1f} mm wide. Check the two points, and that the distance is in millimetres.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/bp.py" />
      <source>The network's answer is too large to compute. Its weights may be damaged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/examples.py" />
      <source>Row {row}, column {column} holds {value}, which the network cannot compute with.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/examples.py" />
      <source>There are no examples to learn from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/storage.py" />
      <source>The stored network is damaged: its entry '{part}' is missing or wrong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/storage.py" />
      <source>This network was saved by a newer version of Cheilo. Update Cheilo to use it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/training.py" />
      <source>No example gives output {column} of the network.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/networks/training.py" />
      <source>Training diverged at step {step}. Lower the learning rate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Microform</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Incomplete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Complete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Complete, wide</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Up to 6 weeks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>6 weeks to 6 months</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>6 to 18 months</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>18 months to 4 years</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Over 4 years</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Severity</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Age at surgery (months)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Mean error (% of mouth width)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>{measure}, before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>{measure}, after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/audit.py" />
      <source>Starter model (simulated data)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>Line {number}: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>The cohort is empty: it has no line with a visit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>The visit has format {found}; this Cheilo reads {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>This is not one whole JSON object: {reason} at column {column}. A cohort has one visit a line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>This is not a visit: {reason}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>"patient" is empty. Visits are grouped by it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>"{photo}" lacks these landmarks: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>Landmark {name} of "{photo}" is no position in a photo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>Landmarks {first} and {second} of "{photo}" coincide.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/cohort.py" />
      <source>Landmark {name} of "{photo}" is too far away for a mouth of this width.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/evaluation.py" />
      <source>Model "{name}" ({version}), trained on {patients} patients.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model.py" />
      <source>Model "{name}" ({version}): positions from the starter model, which was trained on simulated data; ranges from {patients} patients, {cases} of them with this procedure.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model.py" />
      <source>Clinic model "{name}" ({version}): learned from {patients} patients, {cases} of them with this procedure.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>The model file is damaged: its content does not match its version.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>This is not a Cheilo model file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>The model has format {found}; this Cheilo reads {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>The model file is damaged: {reason}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>a table has the wrong size, or holds something that is no number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/model_file.py" />
      <source>its ranges are for other landmarks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/pairs.py" />
      <source>A photo looks mirrored: the points of the patient's left lie on the right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/pairs.py" />
      <source>Some landmarks look swapped: they are not in anatomical order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/pairs.py" />
      <source>Landmark {name} moved far more, or far less, than in other patients. It may be mismarked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/pairs.py" />
      <source>The follow-up photo may be mirrored: its asymmetry is on the sound side.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>This anatomy is unlike any that the model was trained on, so the result and its range are less sure. Check the landmarks, and that the photo is from the front.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>The cleft or some landmarks were placed automatically and are not yet confirmed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>Too few past patients had this procedure for the model to learn its own effect.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>The model shows no further change after five years.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>Surgery does not move this point: {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>The stored prediction has format {found}; this Cheilo reads {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/prediction.py" />
      <source>The stored prediction is damaged: {reason}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/predictor.py" />
      <source>The time since surgery must be from 0 to {most} months.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/predictor.py" />
      <source>The age must be from 0 to {most} months.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/predictor.py" />
      <source>"{name}" is unknown. Choose from: {known}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/report.py" />
      <source>Patients scored: {patients}. Visits: {visits}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/report.py" />
      <source>The model predicts these patients better than the clinic's average change does.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/report.py" />
      <source>No skill beyond the clinic's average change is shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/report.py" />
      <source>The 90% ranges held {percent:.1f}% of the real landmarks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/revision.py" />
      <source>Of {patients} past patients, {percent}% needed a second operation on the lip.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/revision.py" />
      <source>Estimated chance of a second operation on the lip: {percent}%, from {patients} past patients.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>This model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Current model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Starter model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Average change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Average result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Ridge regression</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Counter-propagation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>{point}, cleft side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>{point}, sound side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>Mean error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/scores.py" />
      <source>All landmarks (% of mouth width)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>On held-out patients it beats the current model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>On held-out patients it does not clearly beat the current model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Its estimate of a second operation beats the base rate, and will be shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>No estimate of a second operation beats the base rate, so the base rate is shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Aligning the visits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Scoring simpler methods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Estimating revisions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>The cohort is too small: training needs at least {fewest} patients with one kind of cleft, and it has {unilateral} unilateral and {bilateral} bilateral that can be used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Cross-validating: round {number} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Training on all patients</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/outcome/training.py" />
      <source>Scoring the current model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/dicom.py" />
      <source>DICOM cannot hold “{text}”: the limit is 64 letters or 21 Chinese characters, without {separators}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/dicom_reader.py" />
      <source>{name} is a DICOM file that holds no photo, or is truncated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/dicom_reader.py" />
      <source>{name} uses a DICOM compression that Cheilo cannot read ({syntax}). Export it uncompressed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/export.py" />
      <source>Cannot save {name}: the name must end in one of {suffixes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/limits.py" />
      <source>{name} is too large: {width} × {height} pixels, and the limit is {limit} megapixels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is a simulation made by Cheilo, not a patient's photo. Open the original photo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is empty, so it is not a photo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is not a photo that Cheilo reads: JPEG, PNG, TIFF, BMP, WebP, HEIC or DICOM.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is a camera's raw file. Export it as JPEG or TIFF first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>There is not enough memory to open {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/reader.py" />
      <source>{name} is damaged or truncated, so it cannot be read as a photo. Copy it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/photo/strip.py" />
      <source>SIMULATION, not a photo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>typical result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>{procedure}, {time} after surgery, {result}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>1 week</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>{count} weeks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>1 month</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>{count} months</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>1 year</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../engine/cheilo/simulation.py" />
      <source>{count} years</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/fisher.toml" />
      <source>Fisher anatomical subunit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/fisher.toml" />
      <source>The cuts follow the natural lines of the lip. The scar mirrors the ridge on the sound side, with a tiny triangle just above the red lip and no cut round the nostril.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/manchester.toml" />
      <source>Manchester</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/manchester.toml" />
      <source>Each side is closed in a straight line, and the middle of the lip keeps its own red border. The two scars run down through the red lip.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/millard-bilateral.toml" />
      <source>Millard bilateral</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/millard-bilateral.toml" />
      <source>Both sides are closed at once round a shield of skin in the middle of the lip. The red lip under it is built from the two sides. Scars also run under both nostrils.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/millard.toml" />
      <source>Millard rotation-advancement</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/millard.toml" />
      <source>The inner part of the lip is turned down and the outer part moved across to fill the space. The scar curves up to the base of the nose and runs under the nostril.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/mohler.toml" />
      <source>Mohler</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/mohler.toml" />
      <source>A straighter form of rotation-advancement that reaches a little way up the columella. The scar mirrors the ridge on the sound side of the lip.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/mulliken.toml" />
      <source>Mulliken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/mulliken.toml" />
      <source>Both sides are closed at once. The middle of the lip is made narrow, to allow for growth, and the red lip under it is built from the two sides, which meet in the midline.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/noordhoff.toml" />
      <source>Noordhoff (Chang Gung)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/noordhoff.toml" />
      <source>Rotation-advancement with little or no cut round the nostril, a small skin triangle, and a triangle of red lip that fills out the thin side.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/onizuka.toml" />
      <source>Onizuka</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/onizuka.toml" />
      <source>Rotation-advancement with a small triangle just above the red lip. The scar curves up to the base of the nose and has one small notch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/straight-line.toml" />
      <source>Straight line (Rose-Thompson)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/straight-line.toml" />
      <source>Two gently bent cuts straighten as they are sewn together, which adds a little length. The scar is one straight line from the red lip to the nostril.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/tennison-randall.toml" />
      <source>Tennison-Randall triangular flap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/tennison-randall.toml" />
      <source>A triangle of skin from the outer part of the lip is set into the inner part to lengthen it. The scar is straight above and zigzags in the lower part of the lip.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/west-china.toml" />
      <source>West China (Shi)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../../assets/cheilo_assets/procedures/west-china.toml" />
      <source>Rotation-advancement planned by a geometric rule that levels the bow of the lip. The scar curves up to the base of the nose, with no cut round the nostril.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>

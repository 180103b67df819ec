// The dialog for piles and rules. The game in hand stays until the new one is solved.
import { search } from "./client";
import { byId } from "./dom";
import { sentence } from "./draw";
import { contest } from "./link";
import type { Engine, Setup, Table } from "./protocol";

export const editor = byId<HTMLDialogElement>("editor");
const form = byId<HTMLFormElement>("setup");
const fields = [...form.querySelectorAll<HTMLInputElement>("[name]")];
const [pilesField, ...ruleFields] = fields;

/** A link may hold a comment, as a file may, but in a field it would silently drop piles. */
const noComments = { error: "the piles hold a #, which is no pile's size" };

function report(solving: boolean): void {
  editor.setAttribute("aria-busy", `${solving}`);
  byId("wait").textContent = solving ? "Solving…" : "";
  byId("objection").textContent = "";
  for (const field of fields) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

function object(field: HTMLInputElement, cause: string): void {
  report(false);
  const objection = byId("objection");
  field.closest("label")?.after(objection);
  objection.textContent = sentence(cause);
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-describedby", objection.id);
  field.focus();
  for (const part of [objection, field]) part.scrollIntoView({ block: "nearest" });
}

/** A field is to blame if it is refused in the smallest of games too. If none is, the piles are. */
function blame(engine: Engine, typed: Setup, cause: string): void {
  for (const field of ruleFields) {
    const alone = engine.lay({
      ...contest,
      piles: "1",
      [field.name]: typed[field.name as keyof Setup],
    });
    if ("error" in alone) {
      object(field, alone.error);
      return;
    }
  }
  object(pilesField, cause);
}

export function openEditor(engine: Engine, current: Setup, start: (table: Table) => void): void {
  for (const field of fields) field.value = current[field.name as keyof Setup];
  let wanted: Table | undefined;
  form.onsubmit = (event) => {
    event.preventDefault();
    // Nothing can follow a field's last comma, so it means nothing.
    const values = fields.map(({ name, value }) => [
      name,
      value.replace(/(\S)\s*[,，、]\s*$/, "$1").trim(),
    ]);
    const typed: Setup = { ...current, ...Object.fromEntries(values), moves: "" };
    const table = typed.piles.includes("#") ? noComments : engine.lay(typed);
    wanted = "error" in table ? undefined : table;
    if ("error" in table) return blame(engine, typed, table.error);
    report(true);
    search(table.setup, (answer) => {
      if (!editor.open || wanted !== table) return;
      if ("error" in answer) return object(pilesField, answer.error);
      editor.close();
      start(table);
    });
  };
  form.oninput = () => {
    if (wanted) report(false);
    wanted = undefined;
  };
  byId("cancel").onclick = () => editor.close();
  report(false);
  editor.showModal();
}

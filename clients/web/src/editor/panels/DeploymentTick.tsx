import type { ComponentChildren } from "preact";
import { Tick } from "../fields/fields";
import { allowDeployment } from "../file/deployment";
import type { FileEntry } from "../file/entry";
import { deploymentSections, includesEntry } from "../file/layout";
import { useEditor } from "../state/editor-state";

interface Props {
  /** An army or a command. */
  deployer: FileEntry;
  section: FileEntry;
  children: ComponentChildren;
}

export function DeploymentTick({ deployer, section, children }: Props) {
  const editor = useEditor();
  return (
    <Tick
      checked={includesEntry(deploymentSections(editor.file, deployer), section)}
      onChange={(may) =>
        editor.edit(section, (it, file) => allowDeployment(file, deployer, it, may))
      }
    >
      {children}
    </Tick>
  );
}

import { useTable } from "../../../table/useTable";
import { JobsStopped } from "../../shared/JobsStopped";

export function JobsNotice() {
  const { connection, game } = useTable();
  if (!connection.jobsStopped.value || !connection.online.value || game.ending) return null;
  return (
    <JobsStopped>
      Play on: your entries are saved. A victory will be announced late, and combat in one go has to wait.
    </JobsStopped>
  );
}

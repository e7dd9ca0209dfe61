// Once a club's code has been changed, only its hosts are told the one that lets people in.
import type { ClubState } from '../../src/lib/protocol/club-schemas';
import type { StoredClub } from '../store/clubs';

type ShownCode = Pick<ClubState, 'code' | 'codeIsOld'>;

/** Any other member is given a former code, which still opens the club for them. */
export function codeFor({ code, formerCode }: StoredClub, isHost: boolean): ShownCode {
  return isHost || !formerCode ? { code } : { code: formerCode, codeIsOld: true };
}

/** `state` as a host is shown it. */
export const forHosts = (state: ClubState, { code }: StoredClub): ClubState => ({
  ...state,
  code,
  codeIsOld: undefined,
});

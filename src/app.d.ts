import type { DialogMark } from '$lib/client/device/dialog-history';

declare global {
  namespace App {
    interface PageState {
      dialog?: DialogMark;
    }

    interface Platform {
      env: {
        /** Reads from the API in-process: a Worker cannot count on fetching its own host. */
        api(path: string): Promise<Response>;
      };
    }
  }
}

export {};

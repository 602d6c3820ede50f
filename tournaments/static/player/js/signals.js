// The ways of getting a player's attention. Each says whether this browser has it, and none ever throws.

const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.18;
const BUZZ_MS = [200, 100, 200];

let audio;

export const sound = {
  available: "AudioContext" in window,
  /** A page may sound only once it has been touched. Resolves when it may. */
  unlock: () => (audio ??= new AudioContext()).resume().catch(() => {}),
  isLocked: () => audio?.state !== "running",
  give() {
    if (this.isLocked()) return;
    NOTES_HZ.forEach((frequency, index) => {
      const at = audio.currentTime + index * NOTE_SECONDS;
      const note = new OscillatorNode(audio, { frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.4, at).exponentialRampToValueAtTime(0.001, at + 3 * NOTE_SECONDS);
      note.connect(volume).connect(audio.destination);
      note.start(at);
      note.stop(at + 3 * NOTE_SECONDS);
    });
  },
};

export const vibrate = {
  // Desktop browsers have the function, and nothing to shake.
  available: "vibrate" in navigator && navigator.maxTouchPoints > 0,
  give: () => navigator.userActivation?.hasBeenActive !== false && navigator.vibrate(BUZZ_MS),
};

// Through the service worker, because phones show notifications in no other way.
export const notify = {
  available: isSecureContext && "Notification" in window && "serviceWorker" in navigator,
  isAllowed: () => Notification.permission === "granted",
  allow: async () => (await Notification.requestPermission()) === "granted",
  async give({ text, url, about, icon, worker }) {
    if (!document.hidden && document.hasFocus()) return;
    try {
      await navigator.serviceWorker.register(worker);
      const registration = await navigator.serviceWorker.ready;
      await registration.showNotification(text, { body: about, icon, tag: "news", renotify: true, data: { url } });
    } catch {
      // The permission has been taken away, or the network has gone. The title still says it.
    }
  },
  async clear() {
    const registration = await navigator.serviceWorker.getRegistration().catch(() => null);
    for (const each of (await registration?.getNotifications?.({ tag: "news" })) ?? []) each.close();
  },
};

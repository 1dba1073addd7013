/* Does what Windows does and Wine does not. */
#include <stdio.h>
#include <windows.h>

int main(int count, char **words) {
    if (count == 2 && !strcmp(words[1], "shift-keypad")) {
        /* Shift and keypad 6, with NumLock on: Shift is falsely let go round the key. */
        const BYTE shift = 0x2A, six = 0x4D, num_lock = 0x45;
        keybd_event(VK_NUMLOCK, num_lock, KEYEVENTF_EXTENDEDKEY, 0);
        keybd_event(VK_NUMLOCK, num_lock, KEYEVENTF_EXTENDEDKEY | KEYEVENTF_KEYUP, 0);
        keybd_event(VK_SHIFT, shift, 0, 0);
        keybd_event(VK_SHIFT, shift, KEYEVENTF_KEYUP, 0);
        keybd_event(VK_RIGHT, six, 0, 0);
        keybd_event(VK_RIGHT, six, KEYEVENTF_KEYUP, 0);
        keybd_event(VK_SHIFT, shift, 0, 0);
        keybd_event(VK_SHIFT, shift, KEYEVENTF_KEYUP, 0);
        return 0;
    }
    if (count == 3 && !strcmp(words[1], "scanner")) {
        /* Holds a file until a moment after its replacement is begun. */
        HANDLE file = CreateFileA(words[2], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
        WIN32_FIND_DATAA draft;
        if (file == INVALID_HANDLE_VALUE) return 1;
        puts("holding");
        fflush(stdout);
        while (FindFirstFileA(".draft-*", &draft) == INVALID_HANDLE_VALUE) Sleep(10);
        Sleep(100);
        return 0;
    }
    if (count == 3 && !strcmp(words[1], "double-click")) {
        /* A new console, and none of our handles. */
        STARTUPINFOA start = {.cb = sizeof start};
        PROCESS_INFORMATION child;
        return !CreateProcessA(NULL, words[2], NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL, NULL, &start, &child);
    }
    return 2;
}

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>window</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Rename album</source>
        <translation>Album &amp;umbenennen</translation>
    </message>
    <message>
        <source>&amp;Export album…</source>
        <translation>Album &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Delete album</source>
        <translation>Album &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;New album…</source>
        <translation>&amp;Neues Album…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>Reparieren…</translation>
    </message>
    <message>
        <source>The library’s index is damaged</source>
        <translation>Der Index der Mediathek ist beschädigt</translation>
    </message>
    <message>
        <source>Your photos are not affected. Nothing is saved until it is repaired.</source>
        <translation>Deine Fotos sind nicht betroffen. Bis zur Reparatur wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>{doing} · {done} of {total}</source>
        <translation>{doing} · {done} von {total}</translation>
    </message>
    <message>
        <source>This is needed once. Meanwhile you can browse, and search by date, place or folder.</source>
        <translation>Das ist nur einmal nötig. Stöbern und die Suche nach Datum, Ort oder Ordner gehen schon.</translation>
    </message>
    <message>
        <source>The download goes on by itself when the connection is back.</source>
        <translation>Der Download geht von selbst weiter, sobald die Verbindung wieder da ist.</translation>
    </message>
    <message>
        <source>Search works, but follows the conversation less well without the language model</source>
        <translation>Die Suche funktioniert, folgt dem Gespräch ohne das Sprachmodell aber weniger gut</translation>
    </message>
    <message>
        <source>The search model could not be set up</source>
        <translation>Das Suchmodell konnte nicht eingerichtet werden</translation>
    </message>
    <message>
        <source>You can still browse, and search by date, place or folder.</source>
        <translation>Stöbern und die Suche nach Datum, Ort oder Ordner gehen trotzdem.</translation>
    </message>
    <message>
        <source>Searching works without it. It makes follow-ups more exact.</source>
        <translation>Die Suche geht auch ohne. Es macht Nachfragen genauer.</translation>
    </message>
    <message>
        <source>This is needed once. After that, everything works offline.</source>
        <translation>Das ist nur einmal nötig. Danach funktioniert alles offline.</translation>
    </message>
    <message>
        <source>Side&amp;bar</source>
        <translation>&amp;Seitenleiste</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Neueste zuerst</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Älteste zuerst</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>Beste zuerst</translation>
    </message>
    <message>
        <source>Your answer: these photos rank higher, and none is left out</source>
        <translation>Deine Antwort: Diese Fotos stehen weiter oben, keines fällt weg</translation>
    </message>
    <message>
        <source>Remove “{text}”</source>
        <translation>„{text}“ entfernen</translation>
    </message>
    <message>
        <source>Like this</source>
        <translation>Wie dieses</translation>
    </message>
    <message>
        <source>Not like this</source>
        <translation>Nicht wie dieses</translation>
    </message>
    <message>
        <source>Prefer {label}</source>
        <translation>Bevorzugt: {label}</translation>
    </message>
    <message>
        <source>These photos rank higher, and the others are kept</source>
        <translation>Diese Fotos stehen weiter oben, die anderen bleiben erhalten</translation>
    </message>
    <message>
        <source>Maybe {label}</source>
        <translation>Vielleicht: {label}</translation>
    </message>
    <message>
        <source>A guess: these photos rank higher, and none is left out</source>
        <translation>Eine Vermutung: Diese Fotos stehen weiter oben, keines fällt weg</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Add a detail, or ask me</source>
        <translation>Ergänze oder frag nach</translation>
    </message>
    <message>
        <source>Describe a photo, or ask me</source>
        <translation>Beschreibe ein Foto</translation>
    </message>
    <message>
        <source>Like this, but…</source>
        <translation>Wie dieses, aber…</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtern</translation>
    </message>
    <message>
        <source>Filter the conversations</source>
        <translation>Gespräche filtern</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>No conversation has those words.</source>
        <translation>Kein Gespräch enthält diese Wörter.</translation>
    </message>
    <message>
        <source>No conversations yet. Each search is kept here, on this computer.</source>
        <translation>Noch keine Gespräche. Jede Suche wird hier aufbewahrt, auf diesem Computer.</translation>
    </message>
    <message numerus="yes">
        <source>{n} conversation deleted</source>
        <comment>{n} conversations deleted</comment>
        <translation>
            <numerusform>{n} Gespräch gelöscht</numerusform>
            <numerusform>{n} Gespräche gelöscht</numerusform>
        </translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Gespräche</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Probier mal</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Which photo are you thinking of?</source>
        <translation>Welches Foto suchst du?</translation>
    </message>
    <message>
        <source>Say what you remember: what is in it, when, or where. Then add details until it turns up. You can also ask, such as when or where it was, or drop a photo here to find others like it.</source>
        <translation>Sag, woran du dich erinnerst: was darauf ist, wann oder wo. Ergänze dann Details, bis es auftaucht. Du kannst auch fragen, etwa wann oder wo es war, oder ein Foto hierher ziehen, um ähnliche zu finden.</translation>
    </message>
    <message>
        <source>Reopen “{title}”</source>
        <translation>„{title}“ wieder öffnen</translation>
    </message>
    <message>
        <source>New search</source>
        <translation>Neue Suche</translation>
    </message>
    <message>
        <source>Show albums</source>
        <translation>Alben anzeigen</translation>
    </message>
    <message>
        <source>Your next message continues from the highlighted turn and replaces the later ones.</source>
        <translation>Deine nächste Nachricht knüpft an den markierten Schritt an und ersetzt die späteren.</translation>
    </message>
    <message>
        <source>The conversation was not saved. {reason}</source>
        <translation>Das Gespräch wurde nicht gespeichert. {reason}</translation>
    </message>
    <message>
        <source>Description searched</source>
        <translation>Gesuchte Beschreibung</translation>
    </message>
    <message>
        <source>Any subject</source>
        <translation>Beliebiges Motiv</translation>
    </message>
    <message>
        <source>Edit the description</source>
        <translation>Beschreibung bearbeiten</translation>
    </message>
    <message>
        <source>Take back this step</source>
        <translation>Diesen Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>Or move the pointer over the photo that is most like it, and click Closest.</source>
        <translation>Oder zeige auf das ähnlichste Foto und klicke auf „Am nächsten“.</translation>
    </message>
    <message>
        <source>This one is closest</source>
        <translation>Dieses ist am nächsten dran</translation>
    </message>
    <message>
        <source>This one is not closest after all</source>
        <translation>Dieses ist doch nicht am nächsten dran</translation>
    </message>
    <message>
        <source>Selected an area on the map</source>
        <translation>Bereich auf der Karte gewählt</translation>
    </message>
    <message>
        <source>Opened “{name}”</source>
        <translation>„{name}“ geöffnet</translation>
    </message>
    <message>
        <source>Edited the description</source>
        <translation>Beschreibung bearbeitet</translation>
    </message>
    <message>
        <source>Back to the best match first</source>
        <translation>Wieder beste Treffer zuerst</translation>
    </message>
    <message>
        <source>Less like this</source>
        <translation>Weniger wie dieses</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>Ähnliche finden</translation>
    </message>
    <message>
        <source>More like this</source>
        <translation>Mehr wie dieses</translation>
    </message>
    <message>
        <source>Removed “{name}”</source>
        <translation>„{name}“ entfernt</translation>
    </message>
    <message>
        <source>In the photo</source>
        <translation>Auf dem Foto</translation>
    </message>
    <message>
        <source>Describing the photo…</source>
        <translation>Foto wird beschrieben…</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>Working out the change…</source>
        <translation>Änderung wird ermittelt…</translation>
    </message>
    <message>
        <source>Second thoughts</source>
        <translation>Zweiter Blick</translation>
    </message>
    <message>
        <source>Checking what to keep…</source>
        <translation>Prüfen, was bleibt…</translation>
    </message>
    <message>
        <source>Looking for</source>
        <translation>Gesucht wird</translation>
    </message>
    <message>
        <source>Describing the result…</source>
        <translation>Ergebnis wird beschrieben…</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Not used for these results</source>
        <translation>Für diese Ergebnisse nicht verwendet</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ich überlege…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Ich suche…</translation>
    </message>
    <message>
        <source>Made the album {album}</source>
        <translation>Album {album} erstellt</translation>
    </message>
    <message numerus="yes">
        <source>Made the album {album} with {n} photo</source>
        <comment>Made the album {album} with {n} photos</comment>
        <translation>
            <numerusform>Album {album} mit {n} Foto erstellt</numerusform>
            <numerusform>Album {album} mit {n} Fotos erstellt</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the album {album}, which keeps itself current</source>
        <translation>Album {album} erstellt. Es hält sich selbst aktuell</translation>
    </message>
    <message numerus="yes">
        <source>Added {n} photo to {name}</source>
        <comment>Added {n} photos to {name}</comment>
        <translation>
            <numerusform>{name}: {n} Foto hinzugefügt</numerusform>
            <numerusform>{name}: {n} Fotos hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} photo out of {name}</source>
        <comment>Took {n} photos out of {name}</comment>
        <translation>
            <numerusform>{n} Foto aus {name} entfernt</numerusform>
            <numerusform>{n} Fotos aus {name} entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted {album}. Its photos stay in the library.</source>
        <translation>{album} gelöscht. Die Fotos bleiben in der Mediathek.</translation>
    </message>
    <message>
        <source>{album} is back</source>
        <translation>{album} ist wieder da</translation>
    </message>
    <message>
        <source>Renamed {old} to {new}</source>
        <translation>{old} heißt jetzt {new}</translation>
    </message>
    <message>
        <source>Renamed {old} by its place and date</source>
        <translation>{old} ist jetzt nach Ort und Datum benannt</translation>
    </message>
    <message>
        <source>It is {name} again</source>
        <translation>Es heißt wieder {name}</translation>
    </message>
    <message>
        <source>The favourites were not changed. {reason}</source>
        <translation>Die Favoriten wurden nicht geändert. {reason}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Make album</source>
        <translation>Album erstellen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>It will hold {n} photo. No file is copied or moved.</source>
        <comment>It will hold {n} photos. No file is copied or moved.</comment>
        <translation>
            <numerusform>Es wird {n} Foto enthalten. Keine Datei wird kopiert oder verschoben.</numerusform>
            <numerusform>Es wird {n} Fotos enthalten. Keine Datei wird kopiert oder verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>An album gathers photos without copying or moving their files.</source>
        <translation>Ein Album sammelt Fotos, ohne ihre Dateien zu kopieren oder zu verschieben.</translation>
    </message>
    <message>
        <source>New album</source>
        <translation>Neues Album</translation>
    </message>
    <message>
        <source>It keeps itself current: new photos that match this search join it.</source>
        <translation>Es hält sich selbst aktuell: Neue Fotos, die zu dieser Suche passen, kommen dazu.</translation>
    </message>
    <message>
        <source>Save as album</source>
        <translation>Als Album speichern</translation>
    </message>
    <message>
        <source>Leave it empty to name it by its place and date.</source>
        <translation>Lass das Feld leer, um es nach Ort und Datum zu benennen.</translation>
    </message>
    <message>
        <source>Rename event</source>
        <translation>Ereignis umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Take out of the album</source>
        <translation>Aus dem Album entfernen</translation>
    </message>
    <message>
        <source>Add to album</source>
        <translation>Zu Album hinzufügen</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>Aus den Favoriten entfernen</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>Zu den Favoriten hinzufügen</translation>
    </message>
    <message>
        <source>Remove from the tray</source>
        <translation>Aus der Ablage entfernen</translation>
    </message>
    <message>
        <source>Add to the tray</source>
        <translation>In die Ablage legen</translation>
    </message>
    <message>
        <source>New album…</source>
        <translation>Neues Album…</translation>
    </message>
    <message>
        <source>The tray holds up to {most} photos. An album holds more.</source>
        <translation>Die Ablage fasst bis zu {most} Fotos. In ein Album passen mehr.</translation>
    </message>
    <message>
        <source>People, events, favourites and albums</source>
        <translation>Personen, Ereignisse, Favoriten und Alben</translation>
    </message>
    <message>
        <source>Keeps itself current: {search}</source>
        <translation>Hält sich selbst aktuell: {search}</translation>
    </message>
    <message>
        <source>Albums</source>
        <translation>Alben</translation>
    </message>
    <message>
        <source>The album&apos;s name</source>
        <translation>Name des Albums</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Hide the sidebar</source>
        <translation>Seitenleiste ausblenden</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Mediathek</translation>
    </message>
    <message>
        <source>All photos</source>
        <translation>Alle Fotos</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Delete album</source>
        <translation>Album löschen</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Drop photos here to gather them across searches</source>
        <translation>Fotos hier ablegen, um sie über mehrere Suchen zu sammeln</translation>
    </message>
    <message>
        <source>Make an album of the tray</source>
        <translation>Album aus der Ablage erstellen</translation>
    </message>
    <message>
        <source>Export the tray</source>
        <translation>Ablage exportieren</translation>
    </message>
    <message>
        <source>Clear the tray</source>
        <translation>Ablage leeren</translation>
    </message>
    <message>
        <source>Make album…</source>
        <translation>Album erstellen…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Photos in the tray</source>
        <translation>Fotos in der Ablage</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Choose a folder of photos</source>
        <translation>Ordner mit Fotos wählen</translation>
    </message>
    <message>
        <source>Photos and videos ({patterns});;All files (*)</source>
        <translation>Fotos und Videos ({patterns});;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose a photo</source>
        <translation>Foto wählen</translation>
    </message>
    <message>
        <source>GGUF files (*.gguf)</source>
        <translation>GGUF-Dateien (*.gguf)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Version {number} · MIT licence</source>
        <translation>Version {number} · MIT-Lizenz</translation>
    </message>
    <message>
        <source>Find a photo by chatting about it, offline.</source>
        <translation>Finde ein Foto, indem du davon erzählst. Ganz offline.</translation>
    </message>
    <message>
        <source>About ThatPhoto</source>
        <translation>Über ThatPhoto</translation>
    </message>
    <message>
        <source>Full stop (.)</source>
        <translation>Punkt (.)</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Bild {number}</translation>
    </message>
    <message>
        <source>the picture could not be kept: {reason}</source>
        <translation>das Bild konnte nicht gespeichert werden: {reason}</translation>
    </message>
    <message>
        <source>the picture could not be read</source>
        <translation>das Bild konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>Waiting for the drive of {name}…</source>
        <translation>Warten auf das Laufwerk von {name}…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;About ThatPhoto</source>
        <translation>Ü&amp;ber ThatPhoto</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New search</source>
        <translation>&amp;Neue Suche</translation>
    </message>
    <message>
        <source>Search with a &amp;photo…</source>
        <translation>Mit einem &amp;Foto suchen…</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>Ordner &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Folders</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Look for &amp;changes now</source>
        <translation>&amp;Jetzt nach Änderungen suchen</translation>
    </message>
    <message>
        <source>S&amp;kipped files</source>
        <translation>Über&amp;sprungene Dateien</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation>&amp;Foto</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>A&amp;lbum</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Message box</source>
        <translation>&amp;Nachrichtenfeld</translation>
    </message>
    <message>
        <source>&amp;Photos</source>
        <translation>&amp;Fotos</translation>
    </message>
    <message>
        <source>P&amp;eople</source>
        <translation>&amp;Personen</translation>
    </message>
    <message>
        <source>&amp;Albums</source>
        <translation>&amp;Alben</translation>
    </message>
    <message>
        <source>&amp;Conversations</source>
        <translation>&amp;Gespräche</translation>
    </message>
    <message>
        <source>&amp;Earlier turn</source>
        <translation>&amp;Vorheriger Schritt</translation>
    </message>
    <message>
        <source>&amp;Later turn</source>
        <translation>Nächster &amp;Schritt</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Wird vorbereitet</translation>
    </message>
    <message>
        <source>Searches now use {model}.</source>
        <translation>Die Suche verwendet jetzt {model}.</translation>
    </message>
    <message>
        <source>Getting the search model</source>
        <translation>Suchmodell wird heruntergeladen</translation>
    </message>
    <message>
        <source>Loading the search model</source>
        <translation>Suchmodell wird geladen</translation>
    </message>
    <message>
        <source>Getting the language model</source>
        <translation>Sprachmodell wird heruntergeladen</translation>
    </message>
    <message>
        <source>Start with a folder. Then drop a photo to find others like it.</source>
        <translation>Beginne mit einem Ordner. Zieh dann ein Foto hierher, um ähnliche zu finden.</translation>
    </message>
    <message>
        <source>A message holds up to {most} photos.</source>
        <translation>Eine Nachricht fasst bis zu {most} Fotos.</translation>
    </message>
    <message>
        <source>The face model is not on this computer. Download it, or choose a folder that holds one. Until then, only people whom other programs have tagged are listed.</source>
        <translation>Das Gesichtsmodell ist nicht auf diesem Computer. Lade es herunter oder wähle einen Ordner, der eines enthält. Bis dahin erscheinen nur Personen, die andere Programme markiert haben.</translation>
    </message>
    <message numerus="yes">
        <source>Paused: {done} of {n} photo</source>
        <comment>Paused: {done} of {n} photos</comment>
        <translation>
            <numerusform>Pausiert: {done} von {n} Foto</numerusform>
            <numerusform>Pausiert: {done} von {n} Fotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Looking for faces: {done} of {n} photo</source>
        <comment>Looking for faces: {done} of {n} photos</comment>
        <translation>
            <numerusform>Gesichter werden gesucht: {done} von {n} Foto</numerusform>
            <numerusform>Gesichter werden gesucht: {done} von {n} Fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>Getting the face model</source>
        <translation>Gesichtsmodell wird heruntergeladen</translation>
    </message>
    <message>
        <source>, or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>{folder} holds no face model. It should hold {files}.</source>
        <translation>{folder} enthält kein Gesichtsmodell. Erwartet werden {files}.</translation>
    </message>
    <message>
        <source>Reading the face model</source>
        <translation>Gesichtsmodell wird gelesen</translation>
    </message>
    <message>
        <source>this person</source>
        <translation>Diese Person</translation>
    </message>
    <message>
        <source>Merged {who} into {name}</source>
        <translation>{who} und {name} zusammengeführt</translation>
    </message>
    <message>
        <source>Took the name {name} away</source>
        <translation>Name {name} entfernt</translation>
    </message>
    <message>
        <source>Named {name}</source>
        <translation>Heißt jetzt {name}</translation>
    </message>
    <message>
        <source>This face is now {name}</source>
        <translation>Dieses Gesicht ist jetzt {name}</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Gib einen Namen ein.</translation>
    </message>
    <message>
        <source>Merged {count} people into {name}</source>
        <translation>{count} Personen zu {name} zusammengeführt</translation>
    </message>
    <message>
        <source>Merged {count} people into one</source>
        <translation>{count} Personen zu einer zusammengeführt</translation>
    </message>
    <message numerus="yes">
        <source>Kept {n} photo apart from {name}</source>
        <comment>Kept {n} photos apart from {name}</comment>
        <translation>
            <numerusform>{name}: {n} Foto bleibt getrennt</numerusform>
            <numerusform>{name}: {n} Fotos bleiben getrennt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved {n} face from {name} to a new person</source>
        <comment>Moved {n} faces from {name} to a new person</comment>
        <translation>
            <numerusform>{name}: {n} Gesicht zu einer neuen Person verschoben</numerusform>
            <numerusform>{name}: {n} Gesichter zu einer neuen Person verschoben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} photo away from {name}</source>
        <comment>Took {n} photos away from {name}</comment>
        <translation>
            <numerusform>{name}: {n} Foto entfernt</numerusform>
            <numerusform>{name}: {n} Fotos entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} person</source>
        <comment>{n} people</comment>
        <translation>
            <numerusform>{n} Person</numerusform>
            <numerusform>{n} Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>Hid {who}. Their photos stay in the library.</source>
        <translation>{who} ausgeblendet. Die Fotos bleiben in der Mediathek.</translation>
    </message>
    <message>
        <source>Showing {who} again</source>
        <translation>{who} wieder eingeblendet</translation>
    </message>
    <message>
        <source>Changed the cover of {name}</source>
        <translation>{name} hat ein neues Titelbild</translation>
    </message>
    <message>
        <source>All faces and names are erased, and finding faces is off.</source>
        <translation>Alle Gesichter und Namen sind gelöscht, und die Gesichtserkennung ist aus.</translation>
    </message>
    <message>
        <source>Took that change back</source>
        <translation>Änderung zurückgenommen</translation>
    </message>
    <message>
        <source>Familiar</source>
        <translation>Bekannt</translation>
    </message>
    <message>
        <source>People with a name, or in several photos</source>
        <translation>Personen mit Namen oder auf mehreren Fotos</translation>
    </message>
    <message>
        <source>Seen once</source>
        <translation>Einmalig</translation>
    </message>
    <message>
        <source>People without a name who are in one photo</source>
        <translation>Personen ohne Namen, die auf nur einem Foto sind</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>People whom you have hidden</source>
        <translation>Personen, die du ausgeblendet hast</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>They are one person</source>
        <translation>Es ist dieselbe Person</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Namen hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>{n} selected</source>
        <comment>{n} selected</comment>
        <translation>
            <numerusform>{n} ausgewählt</numerusform>
            <numerusform>{n} ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Looking for people…</source>
        <translation>Personen werden gesucht…</translation>
    </message>
    <message>
        <source>No people</source>
        <translation>Keine Personen</translation>
    </message>
    <message>
        <source>Names that other programs wrote into photos can still be searched.</source>
        <translation>Nach Namen, die andere Programme in Fotos geschrieben haben, kannst du weiter suchen.</translation>
    </message>
    <message>
        <source>Nobody is hidden</source>
        <translation>Niemand ist ausgeblendet</translation>
    </message>
    <message>
        <source>Right-click a person to hide them. Their photos stay.</source>
        <translation>Klicke mit rechts auf eine Person, um sie auszublenden. Ihre Fotos bleiben.</translation>
    </message>
    <message>
        <source>Nobody here</source>
        <translation>Niemand hier</translation>
    </message>
    <message>
        <source>People who are in only one photo wait here until they are named.</source>
        <translation>Personen, die auf nur einem Foto sind, warten hier auf einen Namen.</translation>
    </message>
    <message>
        <source>Nobody is in two photos yet</source>
        <translation>Noch ist niemand auf zwei Fotos</translation>
    </message>
    <message>
        <source>The others are under Seen once.</source>
        <translation>Die anderen stehen unter „Einmalig“.</translation>
    </message>
    <message>
        <source>They appear here as their faces are found.</source>
        <translation>Sie erscheinen hier, sobald ihre Gesichter gefunden werden.</translation>
    </message>
    <message>
        <source>No people yet</source>
        <translation>Noch keine Personen</translation>
    </message>
    <message>
        <source>The faces in your photos are grouped here, for you to name.</source>
        <translation>Die Gesichter auf deinen Fotos werden hier gruppiert, damit du sie benennen kannst.</translation>
    </message>
    <message>
        <source>Forget all people…</source>
        <translation>Alle Personen vergessen…</translation>
    </message>
    <message>
        <source>every face that was found, with its picture and its measurements</source>
        <translation>jedes gefundene Gesicht, mit seinem Bild und seinen Merkmalen</translation>
    </message>
    <message>
        <source>every name, relation, merge and correction of yours</source>
        <translation>alle deine Namen, Beziehungen, Zusammenführungen und Korrekturen</translation>
    </message>
    <message>
        <source>the saved conversations about people</source>
        <translation>die gespeicherten Gespräche über Personen</translation>
    </message>
    <message>
        <source>all of these in the library’s own backup copies</source>
        <translation>all das auch in den eigenen Sicherungskopien der Mediathek</translation>
    </message>
    <message>
        <source>Your photos are not changed. Names that other programs wrote into them stay there, as do backups that you saved elsewhere. The conversation on screen is closed, and finding faces is turned off. This cannot be undone.</source>
        <translation>Deine Fotos werden nicht verändert. Namen, die andere Programme hineingeschrieben haben, bleiben dort, ebenso Sicherungen, die du anderswo gespeichert hast. Das offene Gespräch wird geschlossen und die Gesichtserkennung ausgeschaltet. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Rename {name}</source>
        <translation>{name} umbenennen</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Wer ist das?</translation>
    </message>
    <message>
        <source>If someone already has the name, the two are merged.</source>
        <translation>Trägt schon jemand diesen Namen, werden beide zusammengeführt.</translation>
    </message>
    <message>
        <source>Leave it empty to take the name away.</source>
        <translation>Lass das Feld leer, um den Namen zu entfernen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Nobody else has that name.</source>
        <translation>Niemand sonst trägt diesen Namen.</translation>
    </message>
    <message>
        <source>Merge {name} with…</source>
        <translation>{name} zusammenführen mit…</translation>
    </message>
    <message>
        <source>Type the name of the other person.</source>
        <translation>Gib den Namen der anderen Person ein.</translation>
    </message>
    <message>
        <source>Only this face changes. The others stay with {name}.</source>
        <translation>Nur dieses Gesicht ändert sich. {name} behält die anderen.</translation>
    </message>
    <message>
        <source>Forget all people</source>
        <translation>Alle Personen vergessen</translation>
    </message>
    <message>
        <source>Forget all people?</source>
        <translation>Alle Personen vergessen?</translation>
    </message>
    <message>
        <source>This erases from this computer:</source>
        <translation>Von diesem Computer wird gelöscht:</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>Wird gelöscht…</translation>
    </message>
    <message numerus="yes">
        <source>and {n} more without a name</source>
        <comment>and {n} more without a name</comment>
        <translation>
            <numerusform>und {n} weitere Person ohne Namen</numerusform>
            <numerusform>und {n} weitere ohne Namen</numerusform>
        </translation>
    </message>
    <message>
        <source>This is someone else…</source>
        <translation>Das ist jemand anderes…</translation>
    </message>
    <message>
        <source>Not {name}</source>
        <translation>{name} ist das nicht</translation>
    </message>
    <message>
        <source>More of {name}</source>
        <translation>{name} auf weiteren Fotos</translation>
    </message>
    <message>
        <source>Use as cover</source>
        <translation>Als Titelbild verwenden</translation>
    </message>
    <message>
        <source>Merge {count} people</source>
        <translation>{count} Personen zusammenführen</translation>
    </message>
    <message>
        <source>Show photos</source>
        <translation>Fotos anzeigen</translation>
    </message>
    <message>
        <source>Review faces</source>
        <translation>Gesichter prüfen</translation>
    </message>
    <message>
        <source>Choose a cover</source>
        <translation>Titelbild wählen</translation>
    </message>
    <message>
        <source>Merge with…</source>
        <translation>Zusammenführen mit…</translation>
    </message>
    <message>
        <source>Add a name…</source>
        <translation>Namen hinzufügen…</translation>
    </message>
    <message>
        <source>Hide {who}</source>
        <translation>{who} ausblenden</translation>
    </message>
    <message>
        <source>Show {who} again</source>
        <translation>{who} wieder einblenden</translation>
    </message>
    <message>
        <source>Faces are analysed on this computer, and never leave it.</source>
        <translation>Gesichter werden auf diesem Computer analysiert und verlassen ihn nie.</translation>
    </message>
    <message>
        <source>Choose a folder of face models</source>
        <translation>Ordner mit Gesichtsmodellen wählen</translation>
    </message>
    <message>
        <source>Find faces, to search by person</source>
        <translation>Gesichter erkennen, um nach Personen zu suchen</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>ThatPhoto finds the people in your photos</source>
        <translation>ThatPhoto erkennt die Personen auf deinen Fotos</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Finding faces is turned off</source>
        <translation>Die Gesichtserkennung ist ausgeschaltet</translation>
    </message>
    <message>
        <source>Turn it on to see who is in your photos.</source>
        <translation>Schalte sie ein, um zu sehen, wer auf deinen Fotos ist.</translation>
    </message>
    <message>
        <source>Finding faces needs a face model</source>
        <translation>Die Gesichtserkennung braucht ein Gesichtsmodell</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Is this also {name}?</source>
        <translation>Ist das auch {name}?</translation>
    </message>
    <message>
        <source>Is this the same person?</source>
        <translation>Ist das dieselbe Person?</translation>
    </message>
    <message numerus="yes">
        <source>In {n} photo</source>
        <comment>In {n} photos</comment>
        <translation>
            <numerusform>Auf {n} Foto</numerusform>
            <numerusform>Auf {n} Fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Gesichter</translation>
    </message>
    <message>
        <source>Back to everyone (Esc)</source>
        <translation>Zurück zu allen (Esc)</translation>
    </message>
    <message numerus="yes">
        <source>{n} face</source>
        <comment>{n} faces</comment>
        <translation>
            <numerusform>{n} Gesicht</numerusform>
            <numerusform>{n} Gesichter</numerusform>
        </translation>
    </message>
    <message>
        <source>select the wrong ones, or a cover</source>
        <translation>wähle die falschen aus oder ein Titelbild</translation>
    </message>
    <message>
        <source>View the photo</source>
        <translation>Foto ansehen</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>date format</comment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>This is someone else</source>
        <translation>Das ist jemand anderes</translation>
    </message>
    <message>
        <source>These are someone else</source>
        <translation>Diese zeigen jemand anderen</translation>
    </message>
    <message>
        <source>Guessed from the file&apos;s name</source>
        <translation>Aus dem Dateinamen geschätzt</translation>
    </message>
    <message>
        <source>Guessed from the folder&apos;s name</source>
        <translation>Aus dem Ordnernamen geschätzt</translation>
    </message>
    <message>
        <source>Guessed from the file&apos;s time</source>
        <translation>Aus dem Dateidatum geschätzt</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Stichwörter</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>These results fill in by themselves once it is here.</source>
        <translation>Die Ergebnisse erscheinen von selbst, sobald es da ist.</translation>
    </message>
    <message>
        <source>Waiting for the search model</source>
        <translation>Warten auf das Suchmodell</translation>
    </message>
    <message>
        <source>Remove a filter with its ×, or name another.</source>
        <translation>Entferne einen Filter mit seinem × oder nenne einen anderen.</translation>
    </message>
    <message>
        <source>No photos found</source>
        <translation>Keine Fotos gefunden</translation>
    </message>
    <message>
        <source>Click the heart on a photo, or select some and press the full stop key.</source>
        <translation>Klicke auf das Herz eines Fotos oder wähle einige aus und drücke die Punkt-Taste.</translation>
    </message>
    <message>
        <source>No favourites yet</source>
        <translation>Noch keine Favoriten</translation>
    </message>
    <message>
        <source>No photos</source>
        <translation>Keine Fotos</translation>
    </message>
    <message>
        <source>None of the library’s photos shows this person.</source>
        <translation>Kein Foto der Mediathek zeigt diese Person.</translation>
    </message>
    <message>
        <source>This album is a saved search. Photos join it when they match.</source>
        <translation>Dieses Album ist eine gespeicherte Suche. Passende Fotos kommen von selbst dazu.</translation>
    </message>
    <message>
        <source>Nothing matches yet</source>
        <translation>Noch passt nichts</translation>
    </message>
    <message>
        <source>Drag photos onto it in the sidebar, or right-click them and choose Add to album.</source>
        <translation>Zieh Fotos in der Seitenleiste darauf oder klicke sie mit rechts an und wähle „Zu Album hinzufügen“.</translation>
    </message>
    <message>
        <source>This album is empty</source>
        <translation>Dieses Album ist leer</translation>
    </message>
    <message>
        <source>Trips away from home and unusually busy days appear here by themselves. They are found from the dates and places of your photos.</source>
        <translation>Reisen und Tage mit ungewöhnlich vielen Fotos erscheinen hier von selbst. Sie ergeben sich aus Datum und Ort deiner Fotos.</translation>
    </message>
    <message>
        <source>No events yet</source>
        <translation>Noch keine Ereignisse</translation>
    </message>
    <message>
        <source>Looking for events…</source>
        <translation>Ereignisse werden gesucht…</translation>
    </message>
    <message>
        <source>Opening the library…</source>
        <translation>Mediathek wird geöffnet…</translation>
    </message>
    <message>
        <source>Drop a folder of photos here, or choose File › Add a folder.</source>
        <translation>Zieh einen Ordner mit Fotos hierher oder wähle Datei › Ordner hinzufügen.</translation>
    </message>
    <message>
        <source>No photos yet</source>
        <translation>Noch keine Fotos</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>Fotos werden gesucht…</translation>
    </message>
    <message>
        <source>They appear here as they are found.</source>
        <translation>Sie erscheinen hier, sobald sie gefunden werden.</translation>
    </message>
    <message>
        <source>Exporting {photos}…</source>
        <translation>Export von {photos}…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Exported {some} of {photos} to {name}.</source>
        <translation>{some} von {photos} nach {name} exportiert.</translation>
    </message>
    <message>
        <source>Exported {photos} to {name}.</source>
        <translation>{photos} nach {name} exportiert.</translation>
    </message>
    <message numerus="yes">
        <source>{n} got a new name, to keep the files already there.</source>
        <comment>{n} got a new name, to keep the files already there.</comment>
        <translation>
            <numerusform>{n} Datei bekam einen neuen Namen, damit vorhandene erhalten bleiben.</numerusform>
            <numerusform>{n} Dateien bekamen einen neuen Namen, damit vorhandene erhalten bleiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Could not read {file} and {n} more.</source>
        <comment>Could not read {file} and {n} more.</comment>
        <translation>
            <numerusform>{file} und {n} weitere Datei konnten nicht gelesen werden.</numerusform>
            <numerusform>{file} und {n} weitere Dateien konnten nicht gelesen werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not read {file}.</source>
        <translation>{file} konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The folder could not be written to: {reason}.</source>
        <translation>In den Ordner konnte nicht geschrieben werden: {reason}.</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>None of these is the photo, but this one is closest. Show me others.</source>
        <translation>Keines ist das gesuchte Foto, aber dieses kommt ihm am nächsten. Zeig mir andere.</translation>
    </message>
    <message>
        <source>Matches at {moment}</source>
        <translation>Treffer bei {moment}</translation>
    </message>
    <message>
        <source>A favourite</source>
        <translation>Ein Favorit</translation>
    </message>
    <message>
        <source>In an open stack of {count}</source>
        <translation>In einem offenen Stapel von {count}</translation>
    </message>
    <message>
        <source>A stack of {count}</source>
        <translation>Ein Stapel von {count}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} von {total}</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Ohne Datum</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>Bester Treffer</translation>
    </message>
    <message>
        <source>Weaker matches</source>
        <translation>Schwächere Treffer</translation>
    </message>
    <message>
        <source>Closest photos</source>
        <translation>Ähnlichste Fotos</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Where the words alone put the photos</source>
        <translation>Wo die Wörter allein die Fotos einordnen</translation>
    </message>
    <message>
        <source>Reshaped</source>
        <translation>Umgeformt</translation>
    </message>
    <message>
        <source>Where the whole chat puts them</source>
        <translation>Wo das ganze Gespräch sie einordnet</translation>
    </message>
    <message>
        <source>Closer to the middle fits better. Neighbours look alike.</source>
        <translation>Näher zur Mitte passt besser. Nachbarn ähneln sich.</translation>
    </message>
    <message>
        <source>Your search: {words}</source>
        <translation>Deine Suche: {words}</translation>
    </message>
    <message numerus="yes">
        <source>The chat moved it up {n} rank</source>
        <comment>The chat moved it up {n} ranks</comment>
        <translation>
            <numerusform>Durch das Gespräch {n} Platz gestiegen</numerusform>
            <numerusform>Durch das Gespräch {n} Plätze gestiegen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chat moved it down {n} rank</source>
        <comment>The chat moved it down {n} ranks</comment>
        <translation>
            <numerusform>Durch das Gespräch {n} Platz gefallen</numerusform>
            <numerusform>Durch das Gespräch {n} Plätze gefallen</numerusform>
        </translation>
    </message>
    <message>
        <source>Find similar with changes…</source>
        <translation>Ähnliche mit Änderungen finden…</translation>
    </message>
    <message>
        <source>Show that day</source>
        <translation>Diesen Tag anzeigen</translation>
    </message>
    <message>
        <source>Open out stack</source>
        <translation>Stapel aufklappen</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner anzeigen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy all text</source>
        <translation>Gesamten Text kopieren</translation>
    </message>
    <message>
        <source>Copy selected text</source>
        <translation>Ausgewählten Text kopieren</translation>
    </message>
    <message>
        <source>Fold stack</source>
        <translation>Stapel zuklappen</translation>
    </message>
    <message>
        <source>Copy {photos}</source>
        <translation>{photos} kopieren</translation>
    </message>
    <message>
        <source>Export {photos}…</source>
        <translation>{photos} exportieren…</translation>
    </message>
    <message>
        <source>its drive is not connected</source>
        <translation>das Laufwerk ist nicht angeschlossen</translation>
    </message>
    <message>
        <source>its picture is in a format that the player does not know</source>
        <translation>der Player kennt das Bildformat nicht</translation>
    </message>
    <message>
        <source>a system library is missing</source>
        <translation>eine Systembibliothek fehlt</translation>
    </message>
    <message>
        <source>Mute videos</source>
        <translation>Videos stummschalten</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Play the Live Photo (Space)</source>
        <translation>Live Photo abspielen (Leertaste)</translation>
    </message>
    <message>
        <source>Position in the video</source>
        <translation>Position im Video</translation>
    </message>
    <message>
        <source>Qt&apos;s player could not be loaded ({error})</source>
        <translation>der Player von Qt konnte nicht geladen werden ({error})</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pause (Leertaste)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Abspielen (Leertaste)</translation>
    </message>
    <message>
        <source>Unmute (M)</source>
        <translation>Ton ein (M)</translation>
    </message>
    <message>
        <source>Mute (M)</source>
        <translation>Ton aus (M)</translation>
    </message>
    <message>
        <source>its clip is missing</source>
        <translation>der Clip fehlt</translation>
    </message>
    <message>
        <source>it is no longer a file</source>
        <translation>es ist keine Datei mehr</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Back to the search&apos;s results</source>
        <translation>Zurück zu den Ergebnissen der Suche</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>Relevanz</translation>
    </message>
    <message>
        <source>Results by similarity</source>
        <translation>Ergebnisse nach Ähnlichkeit</translation>
    </message>
    <message>
        <source>Save this search as an album</source>
        <translation>Diese Suche als Album speichern</translation>
    </message>
    <message>
        <source>Thumbnail size</source>
        <translation>Größe der Vorschaubilder</translation>
    </message>
    <message>
        <source>in {name}</source>
        <translation>in {name}</translation>
    </message>
    <message>
        <source>searched {done} of {total}</source>
        <translation>{done} von {total} durchsucht</translation>
    </message>
    <message>
        <source>keeps itself current</source>
        <translation>hält sich selbst aktuell</translation>
    </message>
    <message numerus="yes">
        <source>{n} photo</source>
        <comment>{n} photos</comment>
        <translation>
            <numerusform>{n} Foto</numerusform>
            <numerusform>{n} Fotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} event</source>
        <comment>{n} events</comment>
        <translation>
            <numerusform>{n} Ereignis</numerusform>
            <numerusform>{n} Ereignisse</numerusform>
        </translation>
    </message>
    <message>
        <source>Similar photos</source>
        <translation>Ähnliche Fotos</translation>
    </message>
    <message numerus="yes">
        <source>{n} match</source>
        <comment>{n} matches</comment>
        <translation>
            <numerusform>{n} Treffer</numerusform>
            <numerusform>{n} Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>{matches} among {total}</source>
        <translation>{matches} unter {total}</translation>
    </message>
    <message numerus="yes">
        <source>{matches} among {n} photo</source>
        <comment>{matches} among {n} photos</comment>
        <translation>
            <numerusform>{matches} unter {n} Foto</numerusform>
            <numerusform>{matches} unter {n} Fotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Narrowed down, {n} photo passed over</source>
        <comment>Narrowed down, {n} photos passed over</comment>
        <translation>
            <numerusform>Eingegrenzt, {n} Foto verworfen</numerusform>
            <numerusform>Eingegrenzt, {n} Fotos verworfen</numerusform>
        </translation>
    </message>
    <message>
        <source>showing {period}</source>
        <translation>angezeigt: {period}</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Square tiles</source>
        <translation>Quadratische Kacheln</translation>
    </message>
    <message>
        <source>Fold stacks</source>
        <translation>Stapel zuklappen</translation>
    </message>
    <message>
        <source>Sort by relevance</source>
        <translation>Nach Relevanz sortieren</translation>
    </message>
    <message>
        <source>Sort by date</source>
        <translation>Nach Datum sortieren</translation>
    </message>
    <message>
        <source>Select an area (Shift+drag)</source>
        <translation>Bereich wählen (Umschalt+Ziehen)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit the map to the photos</source>
        <translation>Karte an die Fotos anpassen</translation>
    </message>
    <message numerus="yes">
        <source>{n} on the map</source>
        <comment>{n} on the map</comment>
        <translation>
            <numerusform>{n} auf der Karte</numerusform>
            <numerusform>{n} auf der Karte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} without a position</source>
        <comment>{n} without a position</comment>
        <translation>
            <numerusform>{n} ohne Position</numerusform>
            <numerusform>{n} ohne Position</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag over the area to keep</source>
        <translation>Zieh über den gewünschten Bereich</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Save search as album…</source>
        <translation>&amp;Suche als Album speichern…</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message numerus="yes">
        <source>Copied {photos}. {n} on a drive that is not connected left out</source>
        <comment>Copied {photos}. {n} on a drive that is not connected left out</comment>
        <translation>
            <numerusform>{photos} kopiert. {n} auf einem nicht angeschlossenen Laufwerk ausgelassen</numerusform>
            <numerusform>{photos} kopiert. {n} auf einem nicht angeschlossenen Laufwerk ausgelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied {photos}</source>
        <translation>{photos} kopiert</translation>
    </message>
    <message>
        <source>Copied the text</source>
        <translation>Text kopiert</translation>
    </message>
    <message>
        <source>Export {photos} to a folder</source>
        <translation>{photos} in einen Ordner exportieren</translation>
    </message>
    <message>
        <source>{album} has no photos to export</source>
        <translation>{album} enthält keine Fotos zum Exportieren</translation>
    </message>
    <message>
        <source>Choose where to make the folder {name}</source>
        <translation>Wähle, wo der Ordner {name} angelegt wird</translation>
    </message>
    <message>
        <source>The photo could not be copied: {reason}</source>
        <translation>Das Foto konnte nicht kopiert werden: {reason}</translation>
    </message>
    <message>
        <source>Copied only a small version: {reason}</source>
        <translation>Nur eine kleine Fassung kopiert: {reason}</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>No application could open {name}</source>
        <translation>Kein Programm konnte {name} öffnen</translation>
    </message>
    <message>
        <source>Use Export for more than {most} photos.</source>
        <translation>Verwende „Exportieren“ für mehr als {most} Fotos.</translation>
    </message>
    <message>
        <source>Connect the drive first: only thumbnails are here.</source>
        <translation>Schließe zuerst das Laufwerk an: Hier gibt es nur Vorschaubilder.</translation>
    </message>
    <message>
        <source>{name} is no longer there</source>
        <translation>{name} ist nicht mehr da</translation>
    </message>
    <message>
        <source>Text in the photo</source>
        <translation>Text im Foto</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Alles kopieren</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Closest</source>
        <translation>Am nächsten</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Waiting for the photo&apos;s drive…</source>
        <translation>Warten auf das Laufwerk des Fotos…</translation>
    </message>
    <message>
        <source>Names on faces (N)</source>
        <translation>Namen an Gesichtern (N)</translation>
    </message>
    <message>
        <source>Open in the desktop&apos;s player</source>
        <translation>Im Player des Systems öffnen</translation>
    </message>
    <message>
        <source>Previous (←)</source>
        <translation>Vorheriges (←)</translation>
    </message>
    <message>
        <source>Next (→)</source>
        <translation>Nächstes (→)</translation>
    </message>
    <message>
        <source>Details (I)</source>
        <translation>Details (I)</translation>
    </message>
    <message>
        <source>Add to favourites (.)</source>
        <translation>Zu den Favoriten hinzufügen (.)</translation>
    </message>
    <message>
        <source>Back to the photos (Esc)</source>
        <translation>Zurück zu den Fotos (Esc)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Verkleinern (−)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Vergrößern (+)</translation>
    </message>
    <message>
        <source>Fit to the window (0)</source>
        <translation>Ins Fenster einpassen (0)</translation>
    </message>
    <message>
        <source>Photo viewer</source>
        <translation>Einzelansicht</translation>
    </message>
    <message>
        <source>Showing a small copy.</source>
        <translation>Eine kleine Kopie wird angezeigt.</translation>
    </message>
    <message>
        <source>Offline: {problem}.</source>
        <translation>Offline: {problem}.</translation>
    </message>
    <message>
        <source>The photo could not be read: {problem}.</source>
        <translation>Das Foto konnte nicht gelesen werden: {problem}.</translation>
    </message>
    <message>
        <source>This cannot be played here: {reason}.</source>
        <translation>Das lässt sich hier nicht abspielen: {reason}.</translation>
    </message>
    <message>
        <source>Remove from favourites (.)</source>
        <translation>Aus den Favoriten entfernen (.)</translation>
    </message>
    <message>
        <source>Names on faces</source>
        <translation>Namen an Gesichtern</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>“thatphoto doctor” in a terminal checks the library and the installation.</source>
        <translation>„thatphoto doctor“ in einem Terminal prüft die Mediathek und die Installation.</translation>
    </message>
    <message>
        <source>ThatPhoto could not start</source>
        <translation>ThatPhoto konnte nicht starten</translation>
    </message>
    <message>
        <source>The library needs repair</source>
        <translation>Die Mediathek muss repariert werden</translation>
    </message>
    <message>
        <source>ThatPhoto’s index is damaged. Your photos are not affected. Repairing sets the damaged file aside, keeps what can be read from it, and indexes the rest again.</source>
        <translation>Der Index von ThatPhoto ist beschädigt. Deine Fotos sind nicht betroffen. Die Reparatur legt die beschädigte Datei beiseite, behält, was sich daraus lesen lässt, und indexiert den Rest neu.</translation>
    </message>
    <message>
        <source>The cause: {reason}.</source>
        <translation>Die Ursache: {reason}.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Open the library</source>
        <translation>Mediathek öffnen</translation>
    </message>
    <message>
        <source>Repairing. A large library takes about a minute.</source>
        <translation>Wird repariert. Eine große Mediathek braucht etwa eine Minute.</translation>
    </message>
    <message>
        <source>The library is ready</source>
        <translation>Die Mediathek ist bereit</translation>
    </message>
    <message>
        <source>Nothing is wrong with it now.</source>
        <translation>Jetzt ist alles in Ordnung.</translation>
    </message>
    <message>
        <source>The repair did not finish. {reason}</source>
        <translation>Die Reparatur wurde nicht abgeschlossen. {reason}</translation>
    </message>
    <message>
        <source>Look at what photos show, to search by description</source>
        <translation>Bildinhalte erkennen, um sie zu finden</translation>
    </message>
    <message>
        <source>Look through videos, to find them by any moment</source>
        <translation>Videos durchsehen, um jeden Moment zu finden</translation>
    </message>
    <message>
        <source>Read the text in photos, to search by their words</source>
        <translation>Text in Fotos lesen, um nach Wörtern zu suchen</translation>
    </message>
    <message>
        <source>Its model is missing</source>
        <translation>Modell fehlt</translation>
    </message>
    <message>
        <source>ThatPhoto backups (*.json *.db);;All files (*)</source>
        <translation>ThatPhoto-Sicherungen (*.json *.db);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>ThatPhoto backup {date}</source>
        <translation>ThatPhoto-Sicherung {date}</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>In eine Datei sichern</translation>
    </message>
    <message>
        <source>Backed up {favourites}, {albums} and {chats} to {file}.</source>
        <translation>In {file} gesichert: {favourites}, {albums} und {chats}.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Restored {favourites}, {albums} and {chats} from {file}.</source>
        <translation>Aus {file} wiederhergestellt: {favourites}, {albums} und {chats}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} favourite</source>
        <comment>{n} favourites</comment>
        <translation>
            <numerusform>{n} Favorit</numerusform>
            <numerusform>{n} Favoriten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} album</source>
        <comment>{n} albums</comment>
        <translation>
            <numerusform>{n} Album</numerusform>
            <numerusform>{n} Alben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} conversation</source>
        <comment>{n} conversations</comment>
        <translation>
            <numerusform>{n} Gespräch</numerusform>
            <numerusform>{n} Gespräche</numerusform>
        </translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove from library</source>
        <translation>Aus der Mediathek entfernen</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name} entfernen</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Neuen Ort angeben…</translation>
    </message>
    <message>
        <source>Forget missing photos</source>
        <translation>Fehlende Fotos vergessen</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Offline. Connect its drive, or say where the folder is now.</source>
        <translation>Offline. Schließe das Laufwerk an oder gib an, wo der Ordner jetzt ist.</translation>
    </message>
    <message>
        <source>Where is the folder now?</source>
        <translation>Wo ist der Ordner jetzt?</translation>
    </message>
    <message>
        <source>No folders yet.</source>
        <translation>Noch keine Ordner.</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Ignore patterns</source>
        <translation>Muster zum Ignorieren</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>These folders and all inside them are searched. Removing one deletes no files.</source>
        <translation>Diese Ordner und alles darin werden durchsucht. Das Entfernen löscht keine Dateien.</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Files and folders to leave out, one a line: a name such as Screenshots, a pattern such as *.gif, or the end of a path such as 2019/raw.</source>
        <translation>Dateien und Ordner, die ausgelassen werden, einer pro Zeile: ein Name wie Screenshots, ein Muster wie *.gif oder das Ende eines Pfads wie 2019/raw.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Pause indexing while on battery</source>
        <translation>Indexierung im Akkubetrieb pausieren</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Erscheinungsbild</translation>
    </message>
    <message>
        <source>Analysers</source>
        <translation>Analysen</translation>
    </message>
    <message>
        <source>Each works one thing out about your photos. Off, it keeps what it has found.</source>
        <translation>Jede findet eine Sache über deine Fotos heraus. Ausgeschaltet behält sie, was sie gefunden hat.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Desktop</translation>
    </message>
    <message>
        <source>A launcher, and “Find similar with changes” when you right-click a photo in the file manager.</source>
        <translation>Ein Starter sowie „Find similar with changes“ beim Rechtsklick auf ein Foto im Dateimanager.</translation>
    </message>
    <message>
        <source>Remove from the desktop</source>
        <translation>Vom Desktop entfernen</translation>
    </message>
    <message>
        <source>Add to the desktop</source>
        <translation>Zum Desktop hinzufügen</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Anderes</translation>
    </message>
    <message>
        <source>A Hugging Face repository, or a folder</source>
        <translation>Ein Hugging-Face-Repository oder ein Ordner</translation>
    </message>
    <message>
        <source>Other search model</source>
        <translation>Anderes Suchmodell</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>Indexing with it in the background. Until then, searches use the old one.</source>
        <translation>Es indexiert im Hintergrund. Bis dahin verwendet die Suche das alte.</translation>
    </message>
    <message>
        <source>It is downloaded, then every photo is indexed again. Search works meanwhile.</source>
        <translation>Es wird heruntergeladen, dann werden alle Fotos neu indexiert. Die Suche funktioniert währenddessen.</translation>
    </message>
    <message>
        <source>{model} is in use.</source>
        <translation>{model} wird verwendet.</translation>
    </message>
    <message>
        <source>A GGUF file</source>
        <translation>Eine GGUF-Datei</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Projector…</source>
        <translation>Projektor…</translation>
    </message>
    <message>
        <source>Without its projector (mmproj) file, this model cannot see photos.</source>
        <translation>Ohne seine Projektor-Datei (mmproj) kann dieses Modell keine Fotos sehen.</translation>
    </message>
    <message>
        <source>Choose a language model</source>
        <translation>Sprachmodell wählen</translation>
    </message>
    <message>
        <source>Choose the model’s projector</source>
        <translation>Projektor des Modells wählen</translation>
    </message>
    <message>
        <source>A graphics card, if there is one</source>
        <translation>Grafikkarte, falls vorhanden</translation>
    </message>
    <message>
        <source>The processor only</source>
        <translation>Nur der Prozessor</translation>
    </message>
    <message>
        <source>Search model</source>
        <translation>Suchmodell</translation>
    </message>
    <message>
        <source>Compares words with photos.</source>
        <translation>Vergleicht Wörter mit Fotos.</translation>
    </message>
    <message>
        <source>Indexing photos</source>
        <translation>Fotos indexieren</translation>
    </message>
    <message>
        <source>Reading descriptions</source>
        <translation>Beschreibungen lesen</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>Sprachmodell</translation>
    </message>
    <message>
        <source>Ranking photos (CAST)</source>
        <translation>Fotos ordnen (CAST)</translation>
    </message>
    <message>
        <source>Finding faces</source>
        <translation>Gesichter finden</translation>
    </message>
    <message>
        <source>Reading text in photos</source>
        <translation>Text in Fotos lesen</translation>
    </message>
    <message>
        <source>The graphics card is out of memory.</source>
        <translation>Der Speicher der Grafikkarte ist voll.</translation>
    </message>
    <message>
        <source>The graphics card or its driver is too old.</source>
        <translation>Die Grafikkarte oder ihr Treiber ist zu alt.</translation>
    </message>
    <message>
        <source>The graphics card cannot do all that is needed.</source>
        <translation>Die Grafikkarte kann nicht alles, was nötig ist.</translation>
    </message>
    <message>
        <source>The chosen graphics card is not available.</source>
        <translation>Die gewählte Grafikkarte ist nicht verfügbar.</translation>
    </message>
    <message>
        <source>The graphics card has failed.</source>
        <translation>Die Grafikkarte ist ausgefallen.</translation>
    </message>
    <message>
        <source>The processor has taken over. Nothing is lost.</source>
        <translation>Der Prozessor hat übernommen. Nichts geht verloren.</translation>
    </message>
    <message>
        <source>Has not run yet</source>
        <translation>Noch nicht gelaufen</translation>
    </message>
    <message>
        <source>Graphics card ({make})</source>
        <translation>Grafikkarte ({make})</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Follows the conversation.</source>
        <translation>Folgt dem Gespräch.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>--device or THATPHOTO_DEVICE decides for this run.</source>
        <translation>Für diesen Start entscheidet --device oder THATPHOTO_DEVICE.</translation>
    </message>
    <message>
        <source>For a graphics card, run “thatphoto doctor”.</source>
        <translation>Für eine Grafikkarte führe „thatphoto doctor“ aus.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Face model</source>
        <translation>Gesichtsmodell</translation>
    </message>
    <message>
        <source>With another model, all faces are found again. Names are kept.</source>
        <translation>Mit einem anderen Modell werden alle Gesichter neu gesucht. Die Namen bleiben.</translation>
    </message>
    <message>
        <source>Erases every face and name from the library, and turns finding faces off.</source>
        <translation>Löscht alle Gesichter und Namen aus der Mediathek und schaltet die Gesichtserkennung aus.</translation>
    </message>
    <message>
        <source>The model in {folder} is in use.</source>
        <translation>Das Modell in {folder} wird verwendet.</translation>
    </message>
    <message>
        <source>The default model is in use.</source>
        <translation>Das Standardmodell wird verwendet.</translation>
    </message>
    <message>
        <source>Use the default</source>
        <translation>Standard verwenden</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Alle löschen…</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Alle löschen</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>Favourites, albums, people’s names and conversations, without the photos. Restoring merges a backup into what is here.</source>
        <translation>Favoriten, Alben, Namen von Personen und Gespräche, ohne die Fotos. Das Wiederherstellen führt eine Sicherung mit dem Vorhandenen zusammen.</translation>
    </message>
    <message>
        <source>Disk use</source>
        <translation>Speicherbelegung</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>{size} in all. Your photos stay where they are, and are not counted.</source>
        <translation>Insgesamt {size}. Deine Fotos bleiben, wo sie sind, und zählen nicht mit.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Show {path}</source>
        <translation>{path} anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>{n} conversation saved</source>
        <comment>{n} conversations saved</comment>
        <translation>
            <numerusform>{n} Gespräch gespeichert</numerusform>
            <numerusform>{n} Gespräche gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>Übersprungene Dateien</translation>
    </message>
    <message>
        <source>These are left out of searches, and tried again when they change.</source>
        <translation>Sie fehlen in der Suche und werden erneut versucht, wenn sie sich ändern.</translation>
    </message>
    <message>
        <source>Nothing was skipped. Files that cannot be read are listed here, with the reason.</source>
        <translation>Nichts wurde übersprungen. Unlesbare Dateien stehen hier, mit dem Grund.</translation>
    </message>
    <message>
        <source>Another ThatPhoto process is indexing</source>
        <translation>Ein anderer ThatPhoto-Prozess indexiert</translation>
    </message>
    <message>
        <source>Looking for photos</source>
        <translation>Fotos werden gesucht</translation>
    </message>
    <message>
        <source>Reading photos</source>
        <translation>Fotos werden gelesen</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Indexierung</translation>
    </message>
    <message>
        <source>Speeding up searches</source>
        <translation>Suche wird beschleunigt</translation>
    </message>
    <message>
        <source>Indexing videos</source>
        <translation>Videos werden indexiert</translation>
    </message>
    <message>
        <source>Looking for faces</source>
        <translation>Gesichter werden gesucht</translation>
    </message>
    <message>
        <source>Reading text</source>
        <translation>Text wird gelesen</translation>
    </message>
    <message>
        <source>Look for changes now</source>
        <translation>Jetzt nach Änderungen suchen</translation>
    </message>
    <message>
        <source>Resume indexing</source>
        <translation>Indexierung fortsetzen</translation>
    </message>
    <message>
        <source>Pause indexing</source>
        <translation>Indexierung pausieren</translation>
    </message>
    <message numerus="yes">
        <source>{n} skipped file</source>
        <comment>{n} skipped files</comment>
        <translation>
            <numerusform>{n} Datei übersprungen</numerusform>
            <numerusform>{n} Dateien übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused until the computer is plugged in</source>
        <translation>Pausiert, bis der Computer am Strom hängt</translation>
    </message>
    <message>
        <source>Indexing with the new model</source>
        <translation>Indexierung mit dem neuen Modell</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} von {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} found</source>
        <comment>{n} found</comment>
        <translation>
            <numerusform>{n} gefunden</numerusform>
            <numerusform>{n} gefunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} not indexed yet</source>
        <comment>{n} not indexed yet</comment>
        <translation>
            <numerusform>{n} noch nicht indexiert</numerusform>
            <numerusform>{n} noch nicht indexiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} offline</source>
        <comment>{n} offline</comment>
        <translation>
            <numerusform>{n} offline</numerusform>
            <numerusform>{n} offline</numerusform>
        </translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>Drop a folder of photos here</source>
        <translation>Zieh einen Ordner mit Fotos hierher</translation>
    </message>
    <message>
        <source>Find that photo</source>
        <translation>Finde das eine Foto</translation>
    </message>
    <message>
        <source>Describe it in your own words, and keep talking until it turns up.</source>
        <translation>Beschreibe es in deinen Worten und erzähl weiter, bis es auftaucht.</translation>
    </message>
    <message>
        <source>Your photos are never changed, and never leave this computer.</source>
        <translation>Deine Fotos werden nie verändert und verlassen nie diesen Computer.</translation>
    </message>
    <message>
        <source>Drop a folder to add it, or a photo to find others like it</source>
        <translation>Lege einen Ordner ab, um ihn hinzuzufügen, oder ein Foto, um ähnliche zu finden</translation>
    </message>
    <message>
        <source>Unnamed person</source>
        <translation>Unbenannte Person</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>„{name}“</translation>
    </message>
    <message numerus="yes">
        <source>{n} video</source>
        <comment>{n} videos</comment>
        <translation>
            <numerusform>{n} Video</numerusform>
            <numerusform>{n} Videos</numerusform>
        </translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} und {last}</translation>
    </message>
    <message>
        <source>Video, {duration}</source>
        <translation>Video, {duration}</translation>
    </message>
    <message>
        <source>Live Photo</source>
        <translation>Live Photo</translation>
    </message>
    <message>
        <source>{doing} · {percent}%</source>
        <translation>{doing} · {percent} %</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>{done} von {total}</translation>
    </message>
    <message>
        <source>less than a minute left</source>
        <translation>noch weniger als eine Minute</translation>
    </message>
    <message>
        <source>about {minutes} min left</source>
        <translation>noch etwa {minutes} Min.</translation>
    </message>
    <message>
        <source>about {hours} h left</source>
        <translation>noch etwa {hours} Std.</translation>
    </message>
    <message>
        <source>about {hours} h {minutes} min left</source>
        <translation>noch etwa {hours} Std. {minutes} Min.</translation>
    </message>
    <message>
        <source>{size} GB</source>
        <translation>{size} GB</translation>
    </message>
    <message>
        <source>{size} MB</source>
        <translation>{size} MB</translation>
    </message>
    <message>
        <source>{size} kB</source>
        <translation>{size} kB</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>date format</comment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>dddd, d. MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>date format: from, within a year</comment>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format: until, within a year</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>d</source>
        <comment>date format: from, within a month</comment>
        <translation>d.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format: until, within a month</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} bis {last}</translation>
    </message>
    <message>
        <source>{place}, {date}</source>
        <translation>{place}, {date}</translation>
    </message>
    <message>
        <source>Yesterday, {time}</source>
        <translation>Gestern, {time}</translation>
    </message>
    <message>
        <source>Today, {time}</source>
        <translation>Heute, {time}</translation>
    </message>
    <message>
        <source>yyyy</source>
        <comment>date format</comment>
        <translation>yyyy</translation>
    </message>
    <message>
        <source>{date} (guessed)</source>
        <translation>{date} (geschätzt)</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>date format</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>about {date}</source>
        <translation>ca. {date}</translation>
    </message>
    <message>
        <source>On a drive that is not connected</source>
        <translation>Auf einem Laufwerk, das nicht angeschlossen ist</translation>
    </message>
    <message>
        <source>Something went wrong: {kind}: {error}</source>
        <translation>Etwas ist schiefgegangen: {kind}: {error}</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>Calibrating the encoder</source>
        <translation>Suchmodell wird kalibriert</translation>
    </message>
    <message>
        <source>Preparing the encoder for this machine</source>
        <translation>Suchmodell wird für diesen Computer vorbereitet</translation>
    </message>
    <message>
        <source>Converting the language model</source>
        <translation>Sprachmodell wird umgewandelt</translation>
    </message>
    <message>
        <source>Looking up {model}</source>
        <translation>{model} wird gesucht</translation>
    </message>
    <message>
        <source>CLIP ViT-B/32, English, faster and less accurate</source>
        <translation>CLIP ViT-B/32, Englisch, schneller und ungenauer</translation>
    </message>
    <message>
        <source>BLIP, English</source>
        <translation>BLIP, Englisch</translation>
    </message>
    <message>
        <source>OpenCLIP ViT-B/32, English</source>
        <translation>OpenCLIP ViT-B/32, Englisch</translation>
    </message>
    <message>
        <source>Follow-ups are searched without CAST, because {reason}.</source>
        <translation>Nachfragen werden ohne CAST gesucht, denn {reason}.</translation>
    </message>
    <message>
        <source>{model} has no weights for it; `thatphoto train cast --from-library` makes some</source>
        <translation>{model} hat keine Gewichte dafür; `thatphoto train cast --from-library` erzeugt welche</translation>
    </message>
    <message>
        <source>the model folder {folder} does not exist</source>
        <translation>der Modellordner {folder} existiert nicht</translation>
    </message>
    <message>
        <source>{path} is not a GGUF file</source>
        <translation>{path} ist keine GGUF-Datei</translation>
    </message>
    <message>
        <source>The face model&apos;s file {name} is not in {folder}.</source>
        <translation>Die Datei {name} des Gesichtsmodells ist nicht in {folder}.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Dates, places and vectors</source>
        <translation>Daten, Orte und Vektoren</translation>
    </message>
    <message>
        <source>Unused vectors</source>
        <translation>Ungenutzte Vektoren</translation>
    </message>
    <message>
        <source>Kept for going back to {model}</source>
        <translation>Aufbewahrt für die Rückkehr zu {model}</translation>
    </message>
    <message>
        <source>Albums and conversations</source>
        <translation>Alben und Gespräche</translation>
    </message>
    <message>
        <source>With favourites, and dated copies</source>
        <translation>Mit Favoriten und datierten Kopien</translation>
    </message>
    <message>
        <source>Thumbnails and caches</source>
        <translation>Vorschaubilder und Caches</translation>
    </message>
    <message>
        <source>Made again if they are deleted</source>
        <translation>Werden nach dem Löschen neu erstellt</translation>
    </message>
    <message>
        <source>Pasted pictures</source>
        <translation>Eingefügte Bilder</translation>
    </message>
    <message>
        <source>Deleted with their conversations</source>
        <translation>Werden mit ihren Gesprächen gelöscht</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>From before an upgrade or a repair</source>
        <translation>Von vor einem Update oder einer Reparatur</translation>
    </message>
    <message>
        <source>Model in use, shared by all your libraries</source>
        <translation>Verwendetes Modell, für alle deine Mediatheken</translation>
    </message>
    <message>
        <source>Model, shared by all your libraries</source>
        <translation>Modell, für alle deine Mediatheken</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>die Datei ist unvollständig</translation>
    </message>
    <message>
        <source>the file no longer exists</source>
        <translation>die Datei existiert nicht mehr</translation>
    </message>
    <message>
        <source>the image is damaged or of an unsupported kind</source>
        <translation>das Bild ist beschädigt oder wird nicht unterstützt</translation>
    </message>
    <message>
        <source>not an image, or an unsupported format</source>
        <translation>kein Bild oder ein nicht unterstütztes Format</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>the drive does not answer</source>
        <translation>das Laufwerk antwortet nicht</translation>
    </message>
    <message>
        <source>too large: more than {count} megapixels</source>
        <translation>zu groß: mehr als {count} Megapixel</translation>
    </message>
    <message>
        <source>too large: more than {count} GB</source>
        <translation>zu groß: mehr als {count} GB</translation>
    </message>
    <message>
        <source>too large for this computer&apos;s memory</source>
        <translation>zu groß für den Arbeitsspeicher dieses Computers</translation>
    </message>
    <message>
        <source>an album needs a name</source>
        <translation>ein Album braucht einen Namen</translation>
    </message>
    <message>
        <source>there is already an album called “{name}”</source>
        <translation>es gibt schon ein Album namens „{name}“</translation>
    </message>
    <message>
        <source>there is already an event called “{name}”</source>
        <translation>es gibt schon ein Ereignis namens „{name}“</translation>
    </message>
    <message>
        <source>the album “{name}” has been deleted</source>
        <translation>das Album „{name}“ wurde gelöscht</translation>
    </message>
    <message>
        <source>the event “{name}” is no longer in the library</source>
        <translation>das Ereignis „{name}“ ist nicht mehr in der Mediathek</translation>
    </message>
    <message>
        <source>{count} more countries</source>
        <translation>{count} weitere Länder</translation>
    </message>
    <message>
        <source>that person is no longer in the library</source>
        <translation>diese Person ist nicht mehr in der Mediathek</translation>
    </message>
    <message>
        <source>that face is no longer in the library</source>
        <translation>dieses Gesicht ist nicht mehr in der Mediathek</translation>
    </message>
    <message>
        <source>those are already the same person</source>
        <translation>das ist bereits dieselbe Person</translation>
    </message>
    <message>
        <source>cannot use the photo {file}: {reason}</source>
        <translation>das Foto {file} kann nicht verwendet werden: {reason}</translation>
    </message>
    <message>
        <source>cannot make the folder {folder}: {reason}</source>
        <translation>der Ordner {folder} kann nicht angelegt werden: {reason}</translation>
    </message>
    <message>
        <source>cannot restore {file}: {reason}. Nothing was changed</source>
        <translation>{file} kann nicht wiederhergestellt werden: {reason}. Nichts wurde geändert</translation>
    </message>
    <message>
        <source>cannot write {file}: {reason}</source>
        <translation>{file} kann nicht geschrieben werden: {reason}</translation>
    </message>
    <message>
        <source>{path} exists and is not a backup; choose another name</source>
        <translation>{path} existiert und ist keine Sicherung; wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>this library has nothing to back up, so {path} was left as it is</source>
        <translation>diese Mediathek hat nichts zu sichern, daher blieb {path} unverändert</translation>
    </message>
    <message>
        <source>{new} does not hold the photos of {old}</source>
        <translation>{new} enthält nicht die Fotos von {old}</translation>
    </message>
    <message>
        <source>{path} is not a folder</source>
        <translation>{path} ist kein Ordner</translation>
    </message>
    <message>
        <source>{path} does not exist</source>
        <translation>{path} existiert nicht</translation>
    </message>
    <message>
        <source>Recovered folders: {folders}; photos: {photos}; vectors: {vectors}; conversations: {conversations}. {reason}. The damaged database is in {path}.</source>
        <translation>Gerettete Ordner: {folders}; Fotos: {photos}; Vektoren: {vectors}; Gespräche: {conversations}. {reason}. Die beschädigte Datenbank liegt in {path}.</translation>
    </message>
    <message>
        <source>Indexing restores the rest</source>
        <translation>Die Indexierung stellt den Rest wieder her</translation>
    </message>
    <message>
        <source>Add your folders again</source>
        <translation>Füge deine Ordner erneut hinzu</translation>
    </message>
    <message>
        <source>Message box</source>
        <translation>Nachrichtenfeld</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>keys</comment>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Neue Zeile</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <comment>keys</comment>
        <translation>Umschalt+Eingabe</translation>
    </message>
    <message>
        <source>Take back the example photos</source>
        <translation>Beispielfotos zurücknehmen</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>keys</comment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>keys</comment>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Arrows, Page Up, Page Down, Home, End</source>
        <comment>keys</comment>
        <translation>Pfeile, Bild auf, Bild ab, Pos1, Ende</translation>
    </message>
    <message>
        <source>Select more</source>
        <translation>Mehr auswählen</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <comment>keys</comment>
        <translation>Umschalt+Pfeile</translation>
    </message>
    <message>
        <source>Move without selecting</source>
        <translation>Bewegen, ohne auszuwählen</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <comment>keys</comment>
        <translation>Strg+Pfeile</translation>
    </message>
    <message>
        <source>Add or remove</source>
        <translation>Hinzufügen oder entfernen</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <comment>keys</comment>
        <translation>Strg+Leertaste</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <comment>keys</comment>
        <translation>Eingabe, Leertaste</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Menu, Shift+F10</source>
        <comment>keys</comment>
        <translation>Menü, Umschalt+F10</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>Einzelansicht</translation>
    </message>
    <message>
        <source>Previous and next</source>
        <translation>Vorheriges und nächstes</translation>
    </message>
    <message>
        <source>← →</source>
        <comment>keys</comment>
        <translation>← →</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, fit</source>
        <translation>Vergrößern, verkleinern, einpassen</translation>
    </message>
    <message>
        <source>+ − 0</source>
        <comment>keys</comment>
        <translation>+ − 0</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>I</source>
        <comment>keys</comment>
        <translation>I</translation>
    </message>
    <message>
        <source>N</source>
        <comment>keys</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder pausieren</translation>
    </message>
    <message>
        <source>Space, K</source>
        <comment>keys</comment>
        <translation>Leertaste, K</translation>
    </message>
    <message>
        <source>Five seconds back, forward</source>
        <translation>Fünf Sekunden zurück, vor</translation>
    </message>
    <message>
        <source>J, L</source>
        <comment>keys</comment>
        <translation>J, L</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stummschalten</translation>
    </message>
    <message>
        <source>M</source>
        <comment>keys</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>Select all the text</source>
        <translation>Gesamten Text auswählen</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <comment>keys</comment>
        <translation>Strg+A</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Delete the album</source>
        <translation>Album löschen</translation>
    </message>
    <message>
        <source>Back to the message box</source>
        <translation>Zurück zum Nachrichtenfeld</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Space, Shift+arrows</source>
        <comment>keys</comment>
        <translation>Leertaste, Umschalt+Pfeile</translation>
    </message>
    <message>
        <source>F2</source>
        <comment>keys</comment>
        <translation>F2</translation>
    </message>
    <message>
        <source>Hide the person, or take out the face</source>
        <translation>Person ausblenden oder Gesicht entfernen</translation>
    </message>
    <message>
        <source>Select nothing, or go back</source>
        <translation>Auswahl aufheben oder zurück</translation>
    </message>
    <message>
        <source>Remove the photo</source>
        <translation>Foto entfernen</translation>
    </message>
    <message>
        <source>{distance} m</source>
        <translation>{distance} m</translation>
    </message>
    <message>
        <source>{distance} km</source>
        <translation>{distance} km</translation>
    </message>
    <message>
        <source>Map of where the photos were taken</source>
        <translation>Karte der Aufnahmeorte</translation>
    </message>
    <message>
        <source>← → ↑ ↓</source>
        <comment>keys</comment>
        <translation>← → ↑ ↓</translation>
    </message>
    <message>
        <source>Keep to the area in view</source>
        <translation>Auf den sichtbaren Bereich beschränken</translation>
    </message>
    <message>
        <source>Downloading {model}</source>
        <translation>{model} wird heruntergeladen</translation>
    </message>
    <message>
        <source>Checking {model}</source>
        <translation>{model} wird geprüft</translation>
    </message>
    <message>
        <source>Waiting for another ThatPhoto to get {model}</source>
        <translation>Ein anderes ThatPhoto holt gerade {model}</translation>
    </message>
    <message>
        <source>SigLIP 2, multilingual, 1.4 GB on disk</source>
        <translation>SigLIP 2, mehrsprachig, 1,4 GB auf dem Datenträger</translation>
    </message>
    <message>
        <source>SmolVLM-500M with our adapters, 0.6 GB on disk</source>
        <translation>SmolVLM-500M mit unseren Adaptern, 0,6 GB auf dem Datenträger</translation>
    </message>
    <message>
        <source>could not download {model}: there is no connection to {host} ({cause}). Check the network.</source>
        <translation>{model} konnte nicht heruntergeladen werden: keine Verbindung zu {host} ({cause}). Bitte das Netzwerk prüfen.</translation>
    </message>
    <message>
        <source>could not download {model}: {host} is out of service (HTTP {status})</source>
        <translation>{model} konnte nicht heruntergeladen werden: {host} ist außer Betrieb (HTTP {status})</translation>
    </message>
    <message>
        <source>could not download {model}: {host} has no such model, or refuses it (HTTP {status})</source>
        <translation>{model} konnte nicht heruntergeladen werden: {host} hat dieses Modell nicht oder verweigert es (HTTP {status})</translation>
    </message>
    <message>
        <source>could not download {model}: HF_HUB_OFFLINE is set, which forbids downloads</source>
        <translation>{model} konnte nicht heruntergeladen werden: HF_HUB_OFFLINE ist gesetzt und verbietet Downloads</translation>
    </message>
    <message>
        <source>could not download {model}: {file} arrived damaged, with a wrong checksum. Try again.</source>
        <translation>{model} konnte nicht heruntergeladen werden: {file} kam beschädigt an, mit falscher Prüfsumme. Bitte erneut versuchen.</translation>
    </message>
    <message>
        <source>the disk is too full for {model}, which needs {size} MB more in {folder}. Make room, or set THATPHOTO_MODELS to a folder on another disk.</source>
        <translation>der Datenträger ist zu voll für {model}: in {folder} fehlen {size} MB. Bitte Platz schaffen oder THATPHOTO_MODELS auf einen Ordner auf einem anderen Datenträger setzen.</translation>
    </message>
    <message>
        <source>cannot write to {folder}: {reason}</source>
        <translation>in {folder} kann nicht geschrieben werden: {reason}</translation>
    </message>
</context>
</TS>

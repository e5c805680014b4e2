<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>window</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Rename album</source>
        <translation>&amp;Renommer l’album</translation>
    </message>
    <message>
        <source>&amp;Export album…</source>
        <translation>E&amp;xporter l’album…</translation>
    </message>
    <message>
        <source>&amp;Delete album</source>
        <translation>&amp;Supprimer l’album</translation>
    </message>
    <message>
        <source>&amp;New album…</source>
        <translation>&amp;Nouvel album…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>Réparer…</translation>
    </message>
    <message>
        <source>The library’s index is damaged</source>
        <translation>L’index de la photothèque est endommagé</translation>
    </message>
    <message>
        <source>Your photos are not affected. Nothing is saved until it is repaired.</source>
        <translation>Vos photos sont intactes. Rien ne sera enregistré avant la réparation.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>{doing} · {done} of {total}</source>
        <translation>{doing} · {done} sur {total}</translation>
    </message>
    <message>
        <source>This is needed once. Meanwhile you can browse, and search by date, place or folder.</source>
        <translation>Ce n’est nécessaire qu’une fois. En attendant, vous pouvez parcourir les photos et chercher par date, lieu ou dossier.</translation>
    </message>
    <message>
        <source>The download goes on by itself when the connection is back.</source>
        <translation>Le téléchargement reprendra tout seul au retour de la connexion.</translation>
    </message>
    <message>
        <source>Search works, but follows the conversation less well without the language model</source>
        <translation>La recherche fonctionne, mais suit moins bien la conversation sans le modèle de langage</translation>
    </message>
    <message>
        <source>The search model could not be set up</source>
        <translation>Le modèle de recherche n’a pas pu être installé</translation>
    </message>
    <message>
        <source>You can still browse, and search by date, place or folder.</source>
        <translation>Vous pouvez toujours parcourir les photos et chercher par date, lieu ou dossier.</translation>
    </message>
    <message>
        <source>Searching works without it. It makes follow-ups more exact.</source>
        <translation>La recherche fonctionne sans lui. Il aide à mieux comprendre vos précisions.</translation>
    </message>
    <message>
        <source>This is needed once. After that, everything works offline.</source>
        <translation>Ce n’est nécessaire qu’une fois. Ensuite, tout fonctionne hors ligne.</translation>
    </message>
    <message>
        <source>Side&amp;bar</source>
        <translation>&amp;Barre latérale</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Plus récentes d’abord</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Plus anciennes d’abord</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>Meilleures d’abord</translation>
    </message>
    <message>
        <source>Your answer: these photos rank higher, and none is left out</source>
        <translation>Votre réponse&#xa0;: ces photos sont mieux classées, et aucune n’est écartée</translation>
    </message>
    <message>
        <source>Remove “{text}”</source>
        <translation>Retirer «&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>Like this</source>
        <translation>Comme celle-ci</translation>
    </message>
    <message>
        <source>Not like this</source>
        <translation>Pas comme celle-ci</translation>
    </message>
    <message>
        <source>Prefer {label}</source>
        <translation>De préférence&#xa0;: {label}</translation>
    </message>
    <message>
        <source>These photos rank higher, and the others are kept</source>
        <translation>Ces photos sont mieux classées, et les autres sont gardées</translation>
    </message>
    <message>
        <source>Maybe {label}</source>
        <translation>Peut-être&#xa0;: {label}</translation>
    </message>
    <message>
        <source>A guess: these photos rank higher, and none is left out</source>
        <translation>Une supposition&#xa0;: ces photos sont mieux classées, et aucune n’est écartée</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Add a detail, or ask me</source>
        <translation>Précisez ou demandez</translation>
    </message>
    <message>
        <source>Describe a photo, or ask me</source>
        <translation>Décrivez une photo</translation>
    </message>
    <message>
        <source>Like this, but…</source>
        <translation>Comme celle-ci, mais…</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Filter the conversations</source>
        <translation>Filtrer les conversations</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>No conversation has those words.</source>
        <translation>Aucune conversation ne contient ces mots.</translation>
    </message>
    <message>
        <source>No conversations yet. Each search is kept here, on this computer.</source>
        <translation>Pas encore de conversations. Chaque recherche est gardée ici, sur cet ordinateur.</translation>
    </message>
    <message numerus="yes">
        <source>{n} conversation deleted</source>
        <comment>{n} conversations deleted</comment>
        <translation>
            <numerusform>{n} conversation supprimée</numerusform>
            <numerusform>{n} conversations supprimées</numerusform>
        </translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Conversations</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Essayez</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récentes</translation>
    </message>
    <message>
        <source>Which photo are you thinking of?</source>
        <translation>À quelle photo pensez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Say what you remember: what is in it, when, or where. Then add details until it turns up. You can also ask, such as when or where it was, or drop a photo here to find others like it.</source>
        <translation>Dites ce dont vous vous souvenez&#xa0;: ce qu’on y voit, quand ou où. Ajoutez ensuite des détails jusqu’à la retrouver. Vous pouvez aussi demander quand ou où c’était, ou déposer ici une photo pour en trouver de semblables.</translation>
    </message>
    <message>
        <source>Reopen “{title}”</source>
        <translation>Rouvrir «&#xa0;{title}&#xa0;»</translation>
    </message>
    <message>
        <source>New search</source>
        <translation>Nouvelle recherche</translation>
    </message>
    <message>
        <source>Show albums</source>
        <translation>Afficher les albums</translation>
    </message>
    <message>
        <source>Your next message continues from the highlighted turn and replaces the later ones.</source>
        <translation>Votre prochain message repart de l’étape en surbrillance et remplace les suivantes.</translation>
    </message>
    <message>
        <source>The conversation was not saved. {reason}</source>
        <translation>La conversation n’a pas été enregistrée. {reason}</translation>
    </message>
    <message>
        <source>Description searched</source>
        <translation>Description recherchée</translation>
    </message>
    <message>
        <source>Any subject</source>
        <translation>Tout sujet</translation>
    </message>
    <message>
        <source>Edit the description</source>
        <translation>Modifier la description</translation>
    </message>
    <message>
        <source>Take back this step</source>
        <translation>Annuler cette étape</translation>
    </message>
    <message>
        <source>Or move the pointer over the photo that is most like it, and click Closest.</source>
        <translation>Ou survolez la photo qui lui ressemble le plus, et cliquez sur «&#xa0;Plus proche&#xa0;».</translation>
    </message>
    <message>
        <source>This one is closest</source>
        <translation>Celle-ci est la plus proche</translation>
    </message>
    <message>
        <source>This one is not closest after all</source>
        <translation>Finalement, celle-ci n’est pas la plus proche</translation>
    </message>
    <message>
        <source>Selected an area on the map</source>
        <translation>J’ai choisi une zone sur la carte</translation>
    </message>
    <message>
        <source>Opened “{name}”</source>
        <translation>J’ai ouvert «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>Edited the description</source>
        <translation>J’ai modifié la description</translation>
    </message>
    <message>
        <source>Back to the best match first</source>
        <translation>De nouveau les meilleures d’abord</translation>
    </message>
    <message>
        <source>Less like this</source>
        <translation>Moins comme celle-ci</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>Chercher des photos semblables</translation>
    </message>
    <message>
        <source>More like this</source>
        <translation>Plus comme celle-ci</translation>
    </message>
    <message>
        <source>Removed “{name}”</source>
        <translation>J’ai retiré «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>In the photo</source>
        <translation>Sur la photo</translation>
    </message>
    <message>
        <source>Describing the photo…</source>
        <translation>Description de la photo…</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Le changement</translation>
    </message>
    <message>
        <source>Working out the change…</source>
        <translation>Analyse du changement…</translation>
    </message>
    <message>
        <source>Second thoughts</source>
        <translation>À la réflexion</translation>
    </message>
    <message>
        <source>Checking what to keep…</source>
        <translation>Tri de ce qu’il faut garder…</translation>
    </message>
    <message>
        <source>Looking for</source>
        <translation>Recherché</translation>
    </message>
    <message>
        <source>Describing the result…</source>
        <translation>Description du résultat…</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Not used for these results</source>
        <translation>Non utilisé pour ces résultats</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Made the album {album}</source>
        <translation>Album {album} créé</translation>
    </message>
    <message numerus="yes">
        <source>Made the album {album} with {n} photo</source>
        <comment>Made the album {album} with {n} photos</comment>
        <translation>
            <numerusform>Album {album} créé avec {n} photo</numerusform>
            <numerusform>Album {album} créé avec {n} photos</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the album {album}, which keeps itself current</source>
        <translation>Album {album} créé. Il se tient à jour tout seul</translation>
    </message>
    <message numerus="yes">
        <source>Added {n} photo to {name}</source>
        <comment>Added {n} photos to {name}</comment>
        <translation>
            <numerusform>{n} photo ajoutée à {name}</numerusform>
            <numerusform>{n} photos ajoutées à {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} photo out of {name}</source>
        <comment>Took {n} photos out of {name}</comment>
        <translation>
            <numerusform>{n} photo retirée de {name}</numerusform>
            <numerusform>{n} photos retirées de {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted {album}. Its photos stay in the library.</source>
        <translation>Album {album} supprimé. Ses photos restent dans la photothèque.</translation>
    </message>
    <message>
        <source>{album} is back</source>
        <translation>{album} est de retour</translation>
    </message>
    <message>
        <source>Renamed {old} to {new}</source>
        <translation>{old} s’appelle maintenant {new}</translation>
    </message>
    <message>
        <source>Renamed {old} by its place and date</source>
        <translation>{old} porte maintenant le nom de son lieu et de sa date</translation>
    </message>
    <message>
        <source>It is {name} again</source>
        <translation>Il s’appelle de nouveau {name}</translation>
    </message>
    <message>
        <source>The favourites were not changed. {reason}</source>
        <translation>Les favoris n’ont pas été modifiés. {reason}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Make album</source>
        <translation>Créer l’album</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message numerus="yes">
        <source>It will hold {n} photo. No file is copied or moved.</source>
        <comment>It will hold {n} photos. No file is copied or moved.</comment>
        <translation>
            <numerusform>Il contiendra {n} photo. Aucun fichier n’est copié ni déplacé.</numerusform>
            <numerusform>Il contiendra {n} photos. Aucun fichier n’est copié ni déplacé.</numerusform>
        </translation>
    </message>
    <message>
        <source>An album gathers photos without copying or moving their files.</source>
        <translation>Un album rassemble des photos sans copier ni déplacer leurs fichiers.</translation>
    </message>
    <message>
        <source>New album</source>
        <translation>Nouvel album</translation>
    </message>
    <message>
        <source>It keeps itself current: new photos that match this search join it.</source>
        <translation>Il se tient à jour tout seul&#xa0;: les nouvelles photos qui correspondent à cette recherche s’y ajoutent.</translation>
    </message>
    <message>
        <source>Save as album</source>
        <translation>Enregistrer comme album</translation>
    </message>
    <message>
        <source>Leave it empty to name it by its place and date.</source>
        <translation>Laissez vide pour le nommer d’après son lieu et sa date.</translation>
    </message>
    <message>
        <source>Rename event</source>
        <translation>Renommer l’événement</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoris</translation>
    </message>
    <message>
        <source>Take out of the album</source>
        <translation>Retirer de l’album</translation>
    </message>
    <message>
        <source>Add to album</source>
        <translation>Ajouter à un album</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>Retirer des favoris</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>Ajouter aux favoris</translation>
    </message>
    <message>
        <source>Remove from the tray</source>
        <translation>Retirer du panier</translation>
    </message>
    <message>
        <source>Add to the tray</source>
        <translation>Ajouter au panier</translation>
    </message>
    <message>
        <source>New album…</source>
        <translation>Nouvel album…</translation>
    </message>
    <message>
        <source>The tray holds up to {most} photos. An album holds more.</source>
        <translation>Le panier contient jusqu’à {most} photos. Un album en contient davantage.</translation>
    </message>
    <message>
        <source>People, events, favourites and albums</source>
        <translation>Personnes, événements, favoris et albums</translation>
    </message>
    <message>
        <source>Keeps itself current: {search}</source>
        <translation>Se tient à jour tout seul&#xa0;: {search}</translation>
    </message>
    <message>
        <source>Albums</source>
        <translation>Albums</translation>
    </message>
    <message>
        <source>The album&apos;s name</source>
        <translation>Nom de l’album</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Hide the sidebar</source>
        <translation>Masquer la barre latérale</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Photothèque</translation>
    </message>
    <message>
        <source>All photos</source>
        <translation>Toutes les photos</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Delete album</source>
        <translation>Supprimer l’album</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>Drop photos here to gather them across searches</source>
        <translation>Déposez ici des photos pour les rassembler au fil des recherches</translation>
    </message>
    <message>
        <source>Make an album of the tray</source>
        <translation>Créer un album à partir du panier</translation>
    </message>
    <message>
        <source>Export the tray</source>
        <translation>Exporter le panier</translation>
    </message>
    <message>
        <source>Clear the tray</source>
        <translation>Vider le panier</translation>
    </message>
    <message>
        <source>Make album…</source>
        <translation>Créer un album…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Photos in the tray</source>
        <translation>Photos du panier</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>Panier</translation>
    </message>
    <message>
        <source>Choose a folder of photos</source>
        <translation>Choisir un dossier de photos</translation>
    </message>
    <message>
        <source>Photos and videos ({patterns});;All files (*)</source>
        <translation>Photos et vidéos ({patterns});;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Choose a photo</source>
        <translation>Choisir une photo</translation>
    </message>
    <message>
        <source>GGUF files (*.gguf)</source>
        <translation>Fichiers GGUF (*.gguf)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Version {number} · MIT licence</source>
        <translation>Version {number} · Licence MIT</translation>
    </message>
    <message>
        <source>Find a photo by chatting about it, offline.</source>
        <translation>Retrouvez une photo en parlant d’elle, hors ligne.</translation>
    </message>
    <message>
        <source>About ThatPhoto</source>
        <translation>À propos de ThatPhoto</translation>
    </message>
    <message>
        <source>Full stop (.)</source>
        <translation>Point (.)</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Image {number}</translation>
    </message>
    <message>
        <source>the picture could not be kept: {reason}</source>
        <translation>impossible de conserver l’image&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>the picture could not be read</source>
        <translation>impossible de lire l’image</translation>
    </message>
    <message>
        <source>Waiting for the drive of {name}…</source>
        <translation>En attente du disque de {name}…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Paramètres…</translation>
    </message>
    <message>
        <source>&amp;About ThatPhoto</source>
        <translation>À &amp;propos de ThatPhoto</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New search</source>
        <translation>&amp;Nouvelle recherche</translation>
    </message>
    <message>
        <source>Search with a &amp;photo…</source>
        <translation>Rechercher avec une p&amp;hoto…</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>&amp;Ajouter un dossier…</translation>
    </message>
    <message>
        <source>&amp;Folders</source>
        <translation>&amp;Dossiers</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Dossiers</translation>
    </message>
    <message>
        <source>Look for &amp;changes now</source>
        <translation>&amp;Chercher les changements</translation>
    </message>
    <message>
        <source>S&amp;kipped files</source>
        <translation>Fichiers &amp;ignorés</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation>&amp;Photo</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>Al&amp;bum</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>A&amp;ller</translation>
    </message>
    <message>
        <source>&amp;Message box</source>
        <translation>Zone de &amp;message</translation>
    </message>
    <message>
        <source>&amp;Photos</source>
        <translation>&amp;Photos</translation>
    </message>
    <message>
        <source>P&amp;eople</source>
        <translation>P&amp;ersonnes</translation>
    </message>
    <message>
        <source>&amp;Albums</source>
        <translation>&amp;Albums</translation>
    </message>
    <message>
        <source>&amp;Conversations</source>
        <translation>&amp;Conversations</translation>
    </message>
    <message>
        <source>&amp;Earlier turn</source>
        <translation>Étape p&amp;récédente</translation>
    </message>
    <message>
        <source>&amp;Later turn</source>
        <translation>Étape &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Préparation</translation>
    </message>
    <message>
        <source>Searches now use {model}.</source>
        <translation>Les recherches utilisent maintenant {model}.</translation>
    </message>
    <message>
        <source>Getting the search model</source>
        <translation>Téléchargement du modèle de recherche</translation>
    </message>
    <message>
        <source>Loading the search model</source>
        <translation>Chargement du modèle de recherche</translation>
    </message>
    <message>
        <source>Getting the language model</source>
        <translation>Téléchargement du modèle de langage</translation>
    </message>
    <message>
        <source>Start with a folder. Then drop a photo to find others like it.</source>
        <translation>Commencez par un dossier. Déposez ensuite une photo pour en trouver de semblables.</translation>
    </message>
    <message>
        <source>A message holds up to {most} photos.</source>
        <translation>Un message contient jusqu’à {most} photos.</translation>
    </message>
    <message>
        <source>The face model is not on this computer. Download it, or choose a folder that holds one. Until then, only people whom other programs have tagged are listed.</source>
        <translation>Le modèle de visages n’est pas sur cet ordinateur. Téléchargez-le ou choisissez un dossier qui en contient un. D’ici là, seules les personnes identifiées par d’autres programmes sont listées.</translation>
    </message>
    <message numerus="yes">
        <source>Paused: {done} of {n} photo</source>
        <comment>Paused: {done} of {n} photos</comment>
        <translation>
            <numerusform>En pause&#xa0;: {done} sur {n} photo</numerusform>
            <numerusform>En pause&#xa0;: {done} sur {n} photos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Looking for faces: {done} of {n} photo</source>
        <comment>Looking for faces: {done} of {n} photos</comment>
        <translation>
            <numerusform>Recherche des visages&#xa0;: {done} sur {n} photo</numerusform>
            <numerusform>Recherche des visages&#xa0;: {done} sur {n} photos</numerusform>
        </translation>
    </message>
    <message>
        <source>Getting the face model</source>
        <translation>Téléchargement du modèle de visages</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, ou </translation>
    </message>
    <message>
        <source> and </source>
        <translation> et </translation>
    </message>
    <message>
        <source>{folder} holds no face model. It should hold {files}.</source>
        <translation>{folder} ne contient aucun modèle de visages. Il devrait contenir {files}.</translation>
    </message>
    <message>
        <source>Reading the face model</source>
        <translation>Lecture du modèle de visages</translation>
    </message>
    <message>
        <source>this person</source>
        <translation>cette personne</translation>
    </message>
    <message>
        <source>Merged {who} into {name}</source>
        <translation>Fusion de {who} avec {name} effectuée</translation>
    </message>
    <message>
        <source>Took the name {name} away</source>
        <translation>Nom {name} retiré</translation>
    </message>
    <message>
        <source>Named {name}</source>
        <translation>Nom attribué&#xa0;: {name}</translation>
    </message>
    <message>
        <source>This face is now {name}</source>
        <translation>Ce visage est maintenant {name}</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Saisissez un nom.</translation>
    </message>
    <message>
        <source>Merged {count} people into {name}</source>
        <translation>{count} personnes fusionnées sous le nom {name}</translation>
    </message>
    <message>
        <source>Merged {count} people into one</source>
        <translation>{count} personnes fusionnées en une seule</translation>
    </message>
    <message numerus="yes">
        <source>Kept {n} photo apart from {name}</source>
        <comment>Kept {n} photos apart from {name}</comment>
        <translation>
            <numerusform>{n} photo gardée à part de {name}</numerusform>
            <numerusform>{n} photos gardées à part de {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved {n} face from {name} to a new person</source>
        <comment>Moved {n} faces from {name} to a new person</comment>
        <translation>
            <numerusform>{n} visage de {name} déplacé vers une nouvelle personne</numerusform>
            <numerusform>{n} visages de {name} déplacés vers une nouvelle personne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} photo away from {name}</source>
        <comment>Took {n} photos away from {name}</comment>
        <translation>
            <numerusform>{n} photo retirée à {name}</numerusform>
            <numerusform>{n} photos retirées à {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} person</source>
        <comment>{n} people</comment>
        <translation>
            <numerusform>{n} personne</numerusform>
            <numerusform>{n} personnes</numerusform>
        </translation>
    </message>
    <message>
        <source>Hid {who}. Their photos stay in the library.</source>
        <translation>Vous avez masqué {who}. Les photos restent dans la photothèque.</translation>
    </message>
    <message>
        <source>Showing {who} again</source>
        <translation>De nouveau visible&#xa0;: {who}</translation>
    </message>
    <message>
        <source>Changed the cover of {name}</source>
        <translation>Couverture de {name} modifiée</translation>
    </message>
    <message>
        <source>All faces and names are erased, and finding faces is off.</source>
        <translation>Tous les visages et les noms sont effacés, et la détection des visages est désactivée.</translation>
    </message>
    <message>
        <source>Took that change back</source>
        <translation>Modification annulée</translation>
    </message>
    <message>
        <source>Familiar</source>
        <translation>Familières</translation>
    </message>
    <message>
        <source>People with a name, or in several photos</source>
        <translation>Personnes nommées, ou présentes sur plusieurs photos</translation>
    </message>
    <message>
        <source>Seen once</source>
        <translation>Vues une fois</translation>
    </message>
    <message>
        <source>People without a name who are in one photo</source>
        <translation>Personnes sans nom présentes sur une seule photo</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masquées</translation>
    </message>
    <message>
        <source>People whom you have hidden</source>
        <translation>Personnes que vous avez masquées</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>They are one person</source>
        <translation>C’est la même personne</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Ajouter un nom</translation>
    </message>
    <message numerus="yes">
        <source>{n} selected</source>
        <comment>{n} selected</comment>
        <translation>
            <numerusform>{n} dans la sélection</numerusform>
            <numerusform>{n} dans la sélection</numerusform>
        </translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Réafficher</translation>
    </message>
    <message>
        <source>Looking for people…</source>
        <translation>Recherche des personnes…</translation>
    </message>
    <message>
        <source>No people</source>
        <translation>Aucune personne</translation>
    </message>
    <message>
        <source>Names that other programs wrote into photos can still be searched.</source>
        <translation>Vous pouvez toujours chercher les noms que d’autres programmes ont inscrits dans les photos.</translation>
    </message>
    <message>
        <source>Nobody is hidden</source>
        <translation>Personne n’est masqué</translation>
    </message>
    <message>
        <source>Right-click a person to hide them. Their photos stay.</source>
        <translation>Faites un clic droit sur une personne pour la masquer. Ses photos restent.</translation>
    </message>
    <message>
        <source>Nobody here</source>
        <translation>Personne ici</translation>
    </message>
    <message>
        <source>People who are in only one photo wait here until they are named.</source>
        <translation>Les personnes présentes sur une seule photo attendent ici d’être nommées.</translation>
    </message>
    <message>
        <source>Nobody is in two photos yet</source>
        <translation>Personne n’est encore sur deux photos</translation>
    </message>
    <message>
        <source>The others are under Seen once.</source>
        <translation>Les autres sont sous «&#xa0;Vues une fois&#xa0;».</translation>
    </message>
    <message>
        <source>They appear here as their faces are found.</source>
        <translation>Elles apparaissent ici à mesure que leurs visages sont trouvés.</translation>
    </message>
    <message>
        <source>No people yet</source>
        <translation>Pas encore de personnes</translation>
    </message>
    <message>
        <source>The faces in your photos are grouped here, for you to name.</source>
        <translation>Les visages de vos photos sont regroupés ici, pour que vous les nommiez.</translation>
    </message>
    <message>
        <source>Forget all people…</source>
        <translation>Oublier toutes les personnes…</translation>
    </message>
    <message>
        <source>every face that was found, with its picture and its measurements</source>
        <translation>chaque visage trouvé, avec son image et ses mesures</translation>
    </message>
    <message>
        <source>every name, relation, merge and correction of yours</source>
        <translation>tous vos noms, liens de parenté, fusions et corrections</translation>
    </message>
    <message>
        <source>the saved conversations about people</source>
        <translation>les conversations enregistrées sur des personnes</translation>
    </message>
    <message>
        <source>all of these in the library’s own backup copies</source>
        <translation>tout cela aussi dans les copies de sauvegarde de la photothèque</translation>
    </message>
    <message>
        <source>Your photos are not changed. Names that other programs wrote into them stay there, as do backups that you saved elsewhere. The conversation on screen is closed, and finding faces is turned off. This cannot be undone.</source>
        <translation>Vos photos ne sont pas modifiées. Les noms que d’autres programmes y ont inscrits restent, tout comme les sauvegardes enregistrées ailleurs. La conversation à l’écran est fermée et la détection des visages est désactivée. Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Rename {name}</source>
        <translation>Renommer {name}</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Qui est-ce&#xa0;?</translation>
    </message>
    <message>
        <source>If someone already has the name, the two are merged.</source>
        <translation>Si quelqu’un porte déjà ce nom, les deux personnes sont fusionnées.</translation>
    </message>
    <message>
        <source>Leave it empty to take the name away.</source>
        <translation>Laissez vide pour retirer le nom.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Nobody else has that name.</source>
        <translation>Personne d’autre ne porte ce nom.</translation>
    </message>
    <message>
        <source>Merge {name} with…</source>
        <translation>Fusionner {name} avec…</translation>
    </message>
    <message>
        <source>Type the name of the other person.</source>
        <translation>Saisissez le nom de l’autre personne.</translation>
    </message>
    <message>
        <source>Only this face changes. The others stay with {name}.</source>
        <translation>Seul ce visage change. Les autres restent attribués à {name}.</translation>
    </message>
    <message>
        <source>Forget all people</source>
        <translation>Oublier toutes les personnes</translation>
    </message>
    <message>
        <source>Forget all people?</source>
        <translation>Oublier toutes les personnes&#xa0;?</translation>
    </message>
    <message>
        <source>This erases from this computer:</source>
        <translation>Ceci efface de cet ordinateur&#xa0;:</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>Effacement…</translation>
    </message>
    <message numerus="yes">
        <source>and {n} more without a name</source>
        <comment>and {n} more without a name</comment>
        <translation>
            <numerusform>et {n} autre sans nom</numerusform>
            <numerusform>et {n} autres sans nom</numerusform>
        </translation>
    </message>
    <message>
        <source>This is someone else…</source>
        <translation>C’est quelqu’un d’autre…</translation>
    </message>
    <message>
        <source>Not {name}</source>
        <translation>Ce n’est pas {name}</translation>
    </message>
    <message>
        <source>More of {name}</source>
        <translation>Plus de photos de {name}</translation>
    </message>
    <message>
        <source>Use as cover</source>
        <translation>Utiliser comme couverture</translation>
    </message>
    <message>
        <source>Merge {count} people</source>
        <translation>Fusionner {count} personnes</translation>
    </message>
    <message>
        <source>Show photos</source>
        <translation>Afficher les photos</translation>
    </message>
    <message>
        <source>Review faces</source>
        <translation>Vérifier les visages</translation>
    </message>
    <message>
        <source>Choose a cover</source>
        <translation>Choisir une couverture</translation>
    </message>
    <message>
        <source>Merge with…</source>
        <translation>Fusionner avec…</translation>
    </message>
    <message>
        <source>Add a name…</source>
        <translation>Ajouter un nom…</translation>
    </message>
    <message>
        <source>Hide {who}</source>
        <translation>Masquer {who}</translation>
    </message>
    <message>
        <source>Show {who} again</source>
        <translation>Réafficher {who}</translation>
    </message>
    <message>
        <source>Faces are analysed on this computer, and never leave it.</source>
        <translation>Les visages sont analysés sur cet ordinateur et ne le quittent jamais.</translation>
    </message>
    <message>
        <source>Choose a folder of face models</source>
        <translation>Choisir un dossier de modèles de visages</translation>
    </message>
    <message>
        <source>Find faces, to search by person</source>
        <translation>Détecter les visages, pour chercher par personne</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Désactiver</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>ThatPhoto finds the people in your photos</source>
        <translation>ThatPhoto repère les personnes sur vos photos</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Activer</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>Finding faces is turned off</source>
        <translation>La détection des visages est désactivée</translation>
    </message>
    <message>
        <source>Turn it on to see who is in your photos.</source>
        <translation>Activez-la pour voir qui est sur vos photos.</translation>
    </message>
    <message>
        <source>Finding faces needs a face model</source>
        <translation>La détection des visages a besoin d’un modèle</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Is this also {name}?</source>
        <translation>Est-ce aussi {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Is this the same person?</source>
        <translation>Est-ce la même personne&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>In {n} photo</source>
        <comment>In {n} photos</comment>
        <translation>
            <numerusform>Sur {n} photo</numerusform>
            <numerusform>Sur {n} photos</numerusform>
        </translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Visages</translation>
    </message>
    <message>
        <source>Back to everyone (Esc)</source>
        <translation>Retour à toutes les personnes (Échap)</translation>
    </message>
    <message numerus="yes">
        <source>{n} face</source>
        <comment>{n} faces</comment>
        <translation>
            <numerusform>{n} visage</numerusform>
            <numerusform>{n} visages</numerusform>
        </translation>
    </message>
    <message>
        <source>select the wrong ones, or a cover</source>
        <translation>sélectionnez les intrus, ou une couverture</translation>
    </message>
    <message>
        <source>View the photo</source>
        <translation>Voir la photo</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>date format</comment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>This is someone else</source>
        <translation>C’est quelqu’un d’autre</translation>
    </message>
    <message>
        <source>These are someone else</source>
        <translation>Ce sont ceux de quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Guessed from the file&apos;s name</source>
        <translation>Déduite du nom du fichier</translation>
    </message>
    <message>
        <source>Guessed from the folder&apos;s name</source>
        <translation>Déduite du nom du dossier</translation>
    </message>
    <message>
        <source>Guessed from the file&apos;s time</source>
        <translation>Déduite de la date du fichier</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Appareil</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>These results fill in by themselves once it is here.</source>
        <translation>Les résultats s’afficheront d’eux-mêmes dès qu’il sera là.</translation>
    </message>
    <message>
        <source>Waiting for the search model</source>
        <translation>En attente du modèle de recherche</translation>
    </message>
    <message>
        <source>Remove a filter with its ×, or name another.</source>
        <translation>Retirez un filtre avec son ×, ou indiquez-en un autre.</translation>
    </message>
    <message>
        <source>No photos found</source>
        <translation>Aucune photo trouvée</translation>
    </message>
    <message>
        <source>Click the heart on a photo, or select some and press the full stop key.</source>
        <translation>Cliquez sur le cœur d’une photo, ou sélectionnez-en et appuyez sur la touche point.</translation>
    </message>
    <message>
        <source>No favourites yet</source>
        <translation>Pas encore de favoris</translation>
    </message>
    <message>
        <source>No photos</source>
        <translation>Aucune photo</translation>
    </message>
    <message>
        <source>None of the library’s photos shows this person.</source>
        <translation>Aucune photo de la photothèque ne montre cette personne.</translation>
    </message>
    <message>
        <source>This album is a saved search. Photos join it when they match.</source>
        <translation>Cet album est une recherche enregistrée. Les photos qui y correspondent s’y ajoutent.</translation>
    </message>
    <message>
        <source>Nothing matches yet</source>
        <translation>Rien ne correspond pour l’instant</translation>
    </message>
    <message>
        <source>Drag photos onto it in the sidebar, or right-click them and choose Add to album.</source>
        <translation>Faites-y glisser des photos dans la barre latérale, ou faites un clic droit dessus et choisissez «&#xa0;Ajouter à un album&#xa0;».</translation>
    </message>
    <message>
        <source>This album is empty</source>
        <translation>Cet album est vide</translation>
    </message>
    <message>
        <source>Trips away from home and unusually busy days appear here by themselves. They are found from the dates and places of your photos.</source>
        <translation>Les voyages et les journées riches en photos apparaissent ici d’eux-mêmes. Ils sont déduits des dates et des lieux de vos photos.</translation>
    </message>
    <message>
        <source>No events yet</source>
        <translation>Pas encore d’événements</translation>
    </message>
    <message>
        <source>Looking for events…</source>
        <translation>Recherche des événements…</translation>
    </message>
    <message>
        <source>Opening the library…</source>
        <translation>Ouverture de la photothèque…</translation>
    </message>
    <message>
        <source>Drop a folder of photos here, or choose File › Add a folder.</source>
        <translation>Déposez ici un dossier de photos, ou choisissez Fichier › Ajouter un dossier.</translation>
    </message>
    <message>
        <source>No photos yet</source>
        <translation>Pas encore de photos</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>Recherche des photos…</translation>
    </message>
    <message>
        <source>They appear here as they are found.</source>
        <translation>Elles apparaissent ici à mesure qu’elles sont trouvées.</translation>
    </message>
    <message>
        <source>Exporting {photos}…</source>
        <translation>Exportation de {photos}…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportation</translation>
    </message>
    <message>
        <source>Exported {some} of {photos} to {name}.</source>
        <translation>Exportation vers {name}&#xa0;: {some} sur {photos}.</translation>
    </message>
    <message>
        <source>Exported {photos} to {name}.</source>
        <translation>Vous avez exporté {photos} vers {name}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} got a new name, to keep the files already there.</source>
        <comment>{n} got a new name, to keep the files already there.</comment>
        <translation>
            <numerusform>{n} fichier a été renommé, pour garder ceux déjà présents.</numerusform>
            <numerusform>{n} fichiers ont été renommés, pour garder ceux déjà présents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Could not read {file} and {n} more.</source>
        <comment>Could not read {file} and {n} more.</comment>
        <translation>
            <numerusform>Impossible de lire {file} et {n} autre fichier.</numerusform>
            <numerusform>Impossible de lire {file} et {n} autres fichiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not read {file}.</source>
        <translation>Impossible de lire {file}.</translation>
    </message>
    <message>
        <source>The folder could not be written to: {reason}.</source>
        <translation>Impossible d’écrire dans le dossier&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>None of these is the photo, but this one is closest. Show me others.</source>
        <translation>Aucune n’est la bonne, mais celle-ci est la plus proche. Montrez-m’en d’autres.</translation>
    </message>
    <message>
        <source>Matches at {moment}</source>
        <translation>Correspond à {moment}</translation>
    </message>
    <message>
        <source>A favourite</source>
        <translation>Dans les favoris</translation>
    </message>
    <message>
        <source>In an open stack of {count}</source>
        <translation>Dans une pile ouverte de {count}</translation>
    </message>
    <message>
        <source>A stack of {count}</source>
        <translation>Une pile de {count}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} sur {total}</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Sans date</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>Meilleur résultat</translation>
    </message>
    <message>
        <source>Weaker matches</source>
        <translation>Résultats moins proches</translation>
    </message>
    <message>
        <source>Closest photos</source>
        <translation>Photos les plus proches</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Where the words alone put the photos</source>
        <translation>Où les mots seuls placent les photos</translation>
    </message>
    <message>
        <source>Reshaped</source>
        <translation>Remodelée</translation>
    </message>
    <message>
        <source>Where the whole chat puts them</source>
        <translation>Où toute la conversation les place</translation>
    </message>
    <message>
        <source>Closer to the middle fits better. Neighbours look alike.</source>
        <translation>Plus près du centre, plus pertinent. Les voisines se ressemblent.</translation>
    </message>
    <message>
        <source>Your search: {words}</source>
        <translation>Votre recherche&#xa0;: {words}</translation>
    </message>
    <message numerus="yes">
        <source>The chat moved it up {n} rank</source>
        <comment>The chat moved it up {n} ranks</comment>
        <translation>
            <numerusform>La conversation l’a fait monter de {n} rang</numerusform>
            <numerusform>La conversation l’a fait monter de {n} rangs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chat moved it down {n} rank</source>
        <comment>The chat moved it down {n} ranks</comment>
        <translation>
            <numerusform>La conversation l’a fait descendre de {n} rang</numerusform>
            <numerusform>La conversation l’a fait descendre de {n} rangs</numerusform>
        </translation>
    </message>
    <message>
        <source>Find similar with changes…</source>
        <translation>Chercher des photos semblables, mais…</translation>
    </message>
    <message>
        <source>Show that day</source>
        <translation>Afficher ce jour-là</translation>
    </message>
    <message>
        <source>Open out stack</source>
        <translation>Déplier la pile</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Afficher dans le dossier</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy all text</source>
        <translation>Copier tout le texte</translation>
    </message>
    <message>
        <source>Copy selected text</source>
        <translation>Copier le texte sélectionné</translation>
    </message>
    <message>
        <source>Fold stack</source>
        <translation>Replier la pile</translation>
    </message>
    <message>
        <source>Copy {photos}</source>
        <translation>Copier {photos}</translation>
    </message>
    <message>
        <source>Export {photos}…</source>
        <translation>Exporter {photos}…</translation>
    </message>
    <message>
        <source>its drive is not connected</source>
        <translation>son disque n’est pas connecté</translation>
    </message>
    <message>
        <source>its picture is in a format that the player does not know</source>
        <translation>le lecteur ne connaît pas le format de son image</translation>
    </message>
    <message>
        <source>a system library is missing</source>
        <translation>il manque une bibliothèque système</translation>
    </message>
    <message>
        <source>Mute videos</source>
        <translation>Couper le son des vidéos</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Play the Live Photo (Space)</source>
        <translation>Lire la Live Photo (Espace)</translation>
    </message>
    <message>
        <source>Position in the video</source>
        <translation>Position dans la vidéo</translation>
    </message>
    <message>
        <source>Qt&apos;s player could not be loaded ({error})</source>
        <translation>impossible de charger le lecteur de Qt ({error})</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pause (Espace)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Lire (Espace)</translation>
    </message>
    <message>
        <source>Unmute (M)</source>
        <translation>Rétablir le son (M)</translation>
    </message>
    <message>
        <source>Mute (M)</source>
        <translation>Couper le son (M)</translation>
    </message>
    <message>
        <source>its clip is missing</source>
        <translation>son clip est introuvable</translation>
    </message>
    <message>
        <source>it is no longer a file</source>
        <translation>ce n’est plus un fichier</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Back to the search&apos;s results</source>
        <translation>Retour aux résultats de la recherche</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>Pertinence</translation>
    </message>
    <message>
        <source>Results by similarity</source>
        <translation>Résultats par ressemblance</translation>
    </message>
    <message>
        <source>Save this search as an album</source>
        <translation>Enregistrer cette recherche comme album</translation>
    </message>
    <message>
        <source>Thumbnail size</source>
        <translation>Taille des vignettes</translation>
    </message>
    <message>
        <source>in {name}</source>
        <translation>dans {name}</translation>
    </message>
    <message>
        <source>searched {done} of {total}</source>
        <translation>recherche dans {done} sur {total}</translation>
    </message>
    <message>
        <source>keeps itself current</source>
        <translation>se tient à jour tout seul</translation>
    </message>
    <message numerus="yes">
        <source>{n} photo</source>
        <comment>{n} photos</comment>
        <translation>
            <numerusform>{n} photo</numerusform>
            <numerusform>{n} photos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} event</source>
        <comment>{n} events</comment>
        <translation>
            <numerusform>{n} événement</numerusform>
            <numerusform>{n} événements</numerusform>
        </translation>
    </message>
    <message>
        <source>Similar photos</source>
        <translation>Photos semblables</translation>
    </message>
    <message numerus="yes">
        <source>{n} match</source>
        <comment>{n} matches</comment>
        <translation>
            <numerusform>{n} résultat</numerusform>
            <numerusform>{n} résultats</numerusform>
        </translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>{matches} among {total}</source>
        <translation>{matches} parmi {total}</translation>
    </message>
    <message numerus="yes">
        <source>{matches} among {n} photo</source>
        <comment>{matches} among {n} photos</comment>
        <translation>
            <numerusform>{matches} sur {n} photo</numerusform>
            <numerusform>{matches} parmi {n} photos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Narrowed down, {n} photo passed over</source>
        <comment>Narrowed down, {n} photos passed over</comment>
        <translation>
            <numerusform>Affinée, {n} photo écartée</numerusform>
            <numerusform>Affinée, {n} photos écartées</numerusform>
        </translation>
    </message>
    <message>
        <source>showing {period}</source>
        <translation>à l’écran&#xa0;: {period}</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ressemblance</translation>
    </message>
    <message>
        <source>Square tiles</source>
        <translation>Vignettes carrées</translation>
    </message>
    <message>
        <source>Fold stacks</source>
        <translation>Replier les piles</translation>
    </message>
    <message>
        <source>Sort by relevance</source>
        <translation>Trier par pertinence</translation>
    </message>
    <message>
        <source>Sort by date</source>
        <translation>Trier par date</translation>
    </message>
    <message>
        <source>Select an area (Shift+drag)</source>
        <translation>Choisir une zone (Maj+glisser)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Fit the map to the photos</source>
        <translation>Ajuster la carte aux photos</translation>
    </message>
    <message numerus="yes">
        <source>{n} on the map</source>
        <comment>{n} on the map</comment>
        <translation>
            <numerusform>{n} sur la carte</numerusform>
            <numerusform>{n} sur la carte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} without a position</source>
        <comment>{n} without a position</comment>
        <translation>
            <numerusform>{n} sans position</numerusform>
            <numerusform>{n} sans position</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag over the area to keep</source>
        <translation>Faites glisser sur la zone à garder</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Save search as album…</source>
        <translation>&amp;Enregistrer la recherche comme album…</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message numerus="yes">
        <source>Copied {photos}. {n} on a drive that is not connected left out</source>
        <comment>Copied {photos}. {n} on a drive that is not connected left out</comment>
        <translation>
            <numerusform>Vous avez copié {photos}. {n} fichier d’un disque non connecté a été omis</numerusform>
            <numerusform>Vous avez copié {photos}. {n} fichiers d’un disque non connecté ont été omis</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied {photos}</source>
        <translation>Vous avez copié {photos}</translation>
    </message>
    <message>
        <source>Copied the text</source>
        <translation>Texte copié</translation>
    </message>
    <message>
        <source>Export {photos} to a folder</source>
        <translation>Exporter {photos} vers un dossier</translation>
    </message>
    <message>
        <source>{album} has no photos to export</source>
        <translation>{album} n’a aucune photo à exporter</translation>
    </message>
    <message>
        <source>Choose where to make the folder {name}</source>
        <translation>Choisir où créer le dossier {name}</translation>
    </message>
    <message>
        <source>The photo could not be copied: {reason}</source>
        <translation>Impossible de copier la photo&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Copied only a small version: {reason}</source>
        <translation>Seule une version réduite a été copiée&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiée</translation>
    </message>
    <message>
        <source>No application could open {name}</source>
        <translation>Aucune application n’a pu ouvrir {name}</translation>
    </message>
    <message>
        <source>Use Export for more than {most} photos.</source>
        <translation>Utilisez «&#xa0;Exporter&#xa0;» au-delà de {most} photos.</translation>
    </message>
    <message>
        <source>Connect the drive first: only thumbnails are here.</source>
        <translation>Connectez d’abord le disque&#xa0;: il n’y a ici que des vignettes.</translation>
    </message>
    <message>
        <source>{name} is no longer there</source>
        <translation>{name} n’est plus là</translation>
    </message>
    <message>
        <source>Text in the photo</source>
        <translation>Texte de la photo</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Tout copier</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Closest</source>
        <translation>Plus proche</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Waiting for the photo&apos;s drive…</source>
        <translation>En attente du disque de la photo…</translation>
    </message>
    <message>
        <source>Names on faces (N)</source>
        <translation>Noms sur les visages (N)</translation>
    </message>
    <message>
        <source>Open in the desktop&apos;s player</source>
        <translation>Ouvrir dans le lecteur du système</translation>
    </message>
    <message>
        <source>Previous (←)</source>
        <translation>Précédente (←)</translation>
    </message>
    <message>
        <source>Next (→)</source>
        <translation>Suivante (→)</translation>
    </message>
    <message>
        <source>Details (I)</source>
        <translation>Détails (I)</translation>
    </message>
    <message>
        <source>Add to favourites (.)</source>
        <translation>Ajouter aux favoris (.)</translation>
    </message>
    <message>
        <source>Back to the photos (Esc)</source>
        <translation>Retour aux photos (Échap)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Réduire (−)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Agrandir (+)</translation>
    </message>
    <message>
        <source>Fit to the window (0)</source>
        <translation>Ajuster à la fenêtre (0)</translation>
    </message>
    <message>
        <source>Photo viewer</source>
        <translation>Visionneuse de photos</translation>
    </message>
    <message>
        <source>Showing a small copy.</source>
        <translation>Une copie réduite est affichée.</translation>
    </message>
    <message>
        <source>Offline: {problem}.</source>
        <translation>Hors ligne&#xa0;: {problem}.</translation>
    </message>
    <message>
        <source>The photo could not be read: {problem}.</source>
        <translation>Impossible de lire la photo&#xa0;: {problem}.</translation>
    </message>
    <message>
        <source>This cannot be played here: {reason}.</source>
        <translation>Lecture impossible ici&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Remove from favourites (.)</source>
        <translation>Retirer des favoris (.)</translation>
    </message>
    <message>
        <source>Names on faces</source>
        <translation>Noms sur les visages</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>“thatphoto doctor” in a terminal checks the library and the installation.</source>
        <translation>«&#xa0;thatphoto doctor&#xa0;», dans un terminal, vérifie la photothèque et l’installation.</translation>
    </message>
    <message>
        <source>ThatPhoto could not start</source>
        <translation>ThatPhoto n’a pas pu démarrer</translation>
    </message>
    <message>
        <source>The library needs repair</source>
        <translation>La photothèque doit être réparée</translation>
    </message>
    <message>
        <source>ThatPhoto’s index is damaged. Your photos are not affected. Repairing sets the damaged file aside, keeps what can be read from it, and indexes the rest again.</source>
        <translation>L’index de ThatPhoto est endommagé. Vos photos sont intactes. La réparation met de côté le fichier endommagé, garde ce qui reste lisible et réindexe le reste.</translation>
    </message>
    <message>
        <source>The cause: {reason}.</source>
        <translation>La cause&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Réparer</translation>
    </message>
    <message>
        <source>Open the library</source>
        <translation>Ouvrir la photothèque</translation>
    </message>
    <message>
        <source>Repairing. A large library takes about a minute.</source>
        <translation>Réparation en cours. Comptez environ une minute pour une grande photothèque.</translation>
    </message>
    <message>
        <source>The library is ready</source>
        <translation>La photothèque est prête</translation>
    </message>
    <message>
        <source>Nothing is wrong with it now.</source>
        <translation>Tout est maintenant en ordre.</translation>
    </message>
    <message>
        <source>The repair did not finish. {reason}</source>
        <translation>La réparation n’a pas abouti. {reason}</translation>
    </message>
    <message>
        <source>Look at what photos show, to search by description</source>
        <translation>Analyser les photos, pour chercher par description</translation>
    </message>
    <message>
        <source>Look through videos, to find them by any moment</source>
        <translation>Parcourir les vidéos, pour y trouver chaque moment</translation>
    </message>
    <message>
        <source>Read the text in photos, to search by their words</source>
        <translation>Lire le texte des photos, pour chercher leurs mots</translation>
    </message>
    <message>
        <source>Its model is missing</source>
        <translation>Modèle manquant</translation>
    </message>
    <message>
        <source>ThatPhoto backups (*.json *.db);;All files (*)</source>
        <translation>Sauvegardes ThatPhoto (*.json *.db);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sauvegarder…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurer…</translation>
    </message>
    <message>
        <source>ThatPhoto backup {date}</source>
        <translation>Sauvegarde ThatPhoto {date}</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>Sauvegarder dans un fichier</translation>
    </message>
    <message>
        <source>Backed up {favourites}, {albums} and {chats} to {file}.</source>
        <translation>Sauvegardés dans {file}&#xa0;: {favourites}, {albums} et {chats}.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Restored {favourites}, {albums} and {chats} from {file}.</source>
        <translation>Restaurés depuis {file}&#xa0;: {favourites}, {albums} et {chats}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} favourite</source>
        <comment>{n} favourites</comment>
        <translation>
            <numerusform>{n} favori</numerusform>
            <numerusform>{n} favoris</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} album</source>
        <comment>{n} albums</comment>
        <translation>
            <numerusform>{n} album</numerusform>
            <numerusform>{n} albums</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} conversation</source>
        <comment>{n} conversations</comment>
        <translation>
            <numerusform>{n} conversation</numerusform>
            <numerusform>{n} conversations</numerusform>
        </translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Stockage</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove from library</source>
        <translation>Retirer de la photothèque</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Retirer {name}</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localiser…</translation>
    </message>
    <message>
        <source>Forget missing photos</source>
        <translation>Oublier les photos manquantes</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Offline. Connect its drive, or say where the folder is now.</source>
        <translation>Hors ligne. Connectez son disque, ou indiquez où se trouve le dossier.</translation>
    </message>
    <message>
        <source>Where is the folder now?</source>
        <translation>Où se trouve le dossier maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>No folders yet.</source>
        <translation>Pas encore de dossiers.</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ajouter un dossier…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Ignore patterns</source>
        <translation>Motifs à ignorer</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>These folders and all inside them are searched. Removing one deletes no files.</source>
        <translation>La recherche porte sur ces dossiers et tout leur contenu. En retirer un ne supprime aucun fichier.</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>Réanalyser</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Files and folders to leave out, one a line: a name such as Screenshots, a pattern such as *.gif, or the end of a path such as 2019/raw.</source>
        <translation>Fichiers et dossiers à laisser de côté, un par ligne&#xa0;: un nom comme Screenshots, un motif comme *.gif, ou la fin d’un chemin comme 2019/raw.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Pause indexing while on battery</source>
        <translation>Suspendre l’indexation sur batterie</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Analysers</source>
        <translation>Analyses</translation>
    </message>
    <message>
        <source>Each works one thing out about your photos. Off, it keeps what it has found.</source>
        <translation>Chacune apprend une chose sur vos photos. Désactivée, elle garde ce qu’elle a trouvé.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Bureau</translation>
    </message>
    <message>
        <source>A launcher, and “Find similar with changes” when you right-click a photo in the file manager.</source>
        <translation>Un lanceur, et «&#xa0;Find similar with changes&#xa0;» au clic droit sur une photo dans le gestionnaire de fichiers.</translation>
    </message>
    <message>
        <source>Remove from the desktop</source>
        <translation>Retirer du bureau</translation>
    </message>
    <message>
        <source>Add to the desktop</source>
        <translation>Ajouter au bureau</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>A Hugging Face repository, or a folder</source>
        <translation>Un dépôt Hugging Face, ou un dossier</translation>
    </message>
    <message>
        <source>Other search model</source>
        <translation>Autre modèle de recherche</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Indexing with it in the background. Until then, searches use the old one.</source>
        <translation>L’indexation se fait en arrière-plan. D’ici là, les recherches utilisent l’ancien modèle.</translation>
    </message>
    <message>
        <source>It is downloaded, then every photo is indexed again. Search works meanwhile.</source>
        <translation>Il est téléchargé, puis toutes les photos sont réindexées. La recherche fonctionne pendant ce temps.</translation>
    </message>
    <message>
        <source>{model} is in use.</source>
        <translation>{model} est utilisé.</translation>
    </message>
    <message>
        <source>A GGUF file</source>
        <translation>Un fichier GGUF</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Projector…</source>
        <translation>Projecteur…</translation>
    </message>
    <message>
        <source>Without its projector (mmproj) file, this model cannot see photos.</source>
        <translation>Sans son fichier de projecteur (mmproj), ce modèle ne peut pas voir les photos.</translation>
    </message>
    <message>
        <source>Choose a language model</source>
        <translation>Choisir un modèle de langage</translation>
    </message>
    <message>
        <source>Choose the model’s projector</source>
        <translation>Choisir le projecteur du modèle</translation>
    </message>
    <message>
        <source>A graphics card, if there is one</source>
        <translation>Une carte graphique, s’il y en a une</translation>
    </message>
    <message>
        <source>The processor only</source>
        <translation>Le processeur seul</translation>
    </message>
    <message>
        <source>Search model</source>
        <translation>Modèle de recherche</translation>
    </message>
    <message>
        <source>Compares words with photos.</source>
        <translation>Compare les mots aux photos.</translation>
    </message>
    <message>
        <source>Indexing photos</source>
        <translation>Indexation des photos</translation>
    </message>
    <message>
        <source>Reading descriptions</source>
        <translation>Lecture des descriptions</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>Modèle de langage</translation>
    </message>
    <message>
        <source>Ranking photos (CAST)</source>
        <translation>Classement des photos (CAST)</translation>
    </message>
    <message>
        <source>Finding faces</source>
        <translation>Recherche des visages</translation>
    </message>
    <message>
        <source>Reading text in photos</source>
        <translation>Lecture du texte des photos</translation>
    </message>
    <message>
        <source>The graphics card is out of memory.</source>
        <translation>La mémoire de la carte graphique est pleine.</translation>
    </message>
    <message>
        <source>The graphics card or its driver is too old.</source>
        <translation>La carte graphique ou son pilote est trop ancien.</translation>
    </message>
    <message>
        <source>The graphics card cannot do all that is needed.</source>
        <translation>La carte graphique ne sait pas faire tout ce qu’il faut.</translation>
    </message>
    <message>
        <source>The chosen graphics card is not available.</source>
        <translation>La carte graphique choisie n’est pas disponible.</translation>
    </message>
    <message>
        <source>The graphics card has failed.</source>
        <translation>La carte graphique a rencontré une erreur.</translation>
    </message>
    <message>
        <source>The processor has taken over. Nothing is lost.</source>
        <translation>Le processeur a pris le relais. Rien n’est perdu.</translation>
    </message>
    <message>
        <source>Has not run yet</source>
        <translation>Pas encore exécuté</translation>
    </message>
    <message>
        <source>Graphics card ({make})</source>
        <translation>Carte graphique ({make})</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Processeur</translation>
    </message>
    <message>
        <source>Follows the conversation.</source>
        <translation>Suit la conversation.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>--device or THATPHOTO_DEVICE decides for this run.</source>
        <translation>Pour ce lancement, c’est --device ou THATPHOTO_DEVICE qui décide.</translation>
    </message>
    <message>
        <source>For a graphics card, run “thatphoto doctor”.</source>
        <translation>Pour une carte graphique, lancez «&#xa0;thatphoto doctor&#xa0;».</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Face model</source>
        <translation>Modèle de visages</translation>
    </message>
    <message>
        <source>With another model, all faces are found again. Names are kept.</source>
        <translation>Avec un autre modèle, tous les visages sont détectés à nouveau. Les noms sont conservés.</translation>
    </message>
    <message>
        <source>Erases every face and name from the library, and turns finding faces off.</source>
        <translation>Efface tous les visages et les noms de la photothèque, et désactive la détection des visages.</translation>
    </message>
    <message>
        <source>The model in {folder} is in use.</source>
        <translation>Le modèle de {folder} est utilisé.</translation>
    </message>
    <message>
        <source>The default model is in use.</source>
        <translation>Le modèle par défaut est utilisé.</translation>
    </message>
    <message>
        <source>Use the default</source>
        <translation>Utiliser celui par défaut</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Tout supprimer…</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Tout supprimer</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Favourites, albums, people’s names and conversations, without the photos. Restoring merges a backup into what is here.</source>
        <translation>Favoris, albums, noms des personnes et conversations, sans les photos. La restauration fusionne une sauvegarde avec l’existant.</translation>
    </message>
    <message>
        <source>Disk use</source>
        <translation>Espace disque</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>{size} in all. Your photos stay where they are, and are not counted.</source>
        <translation>{size} en tout. Vos photos restent où elles sont et ne sont pas comptées.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Show {path}</source>
        <translation>Afficher {path}</translation>
    </message>
    <message numerus="yes">
        <source>{n} conversation saved</source>
        <comment>{n} conversations saved</comment>
        <translation>
            <numerusform>{n} conversation enregistrée</numerusform>
            <numerusform>{n} conversations enregistrées</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>Fichiers ignorés</translation>
    </message>
    <message>
        <source>These are left out of searches, and tried again when they change.</source>
        <translation>Ils sont exclus des recherches, et réessayés quand ils changent.</translation>
    </message>
    <message>
        <source>Nothing was skipped. Files that cannot be read are listed here, with the reason.</source>
        <translation>Rien n’a été ignoré. Les fichiers illisibles sont listés ici, avec la raison.</translation>
    </message>
    <message>
        <source>Another ThatPhoto process is indexing</source>
        <translation>Un autre processus ThatPhoto indexe</translation>
    </message>
    <message>
        <source>Looking for photos</source>
        <translation>Recherche des photos</translation>
    </message>
    <message>
        <source>Reading photos</source>
        <translation>Lecture des photos</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Indexation</translation>
    </message>
    <message>
        <source>Speeding up searches</source>
        <translation>Accélération des recherches</translation>
    </message>
    <message>
        <source>Indexing videos</source>
        <translation>Indexation des vidéos</translation>
    </message>
    <message>
        <source>Looking for faces</source>
        <translation>Recherche des visages</translation>
    </message>
    <message>
        <source>Reading text</source>
        <translation>Lecture du texte</translation>
    </message>
    <message>
        <source>Look for changes now</source>
        <translation>Chercher les changements</translation>
    </message>
    <message>
        <source>Resume indexing</source>
        <translation>Reprendre l’indexation</translation>
    </message>
    <message>
        <source>Pause indexing</source>
        <translation>Suspendre l’indexation</translation>
    </message>
    <message numerus="yes">
        <source>{n} skipped file</source>
        <comment>{n} skipped files</comment>
        <translation>
            <numerusform>{n} fichier ignoré</numerusform>
            <numerusform>{n} fichiers ignorés</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused until the computer is plugged in</source>
        <translation>En pause jusqu’au branchement sur secteur</translation>
    </message>
    <message>
        <source>Indexing with the new model</source>
        <translation>Indexation avec le nouveau modèle</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} sur {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} found</source>
        <comment>{n} found</comment>
        <translation>
            <numerusform>{n} trouvée</numerusform>
            <numerusform>{n} trouvées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} not indexed yet</source>
        <comment>{n} not indexed yet</comment>
        <translation>
            <numerusform>{n} à indexer</numerusform>
            <numerusform>{n} à indexer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} offline</source>
        <comment>{n} offline</comment>
        <translation>
            <numerusform>{n} hors ligne</numerusform>
            <numerusform>{n} hors ligne</numerusform>
        </translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>à jour</translation>
    </message>
    <message>
        <source>Drop a folder of photos here</source>
        <translation>Déposez ici un dossier de photos</translation>
    </message>
    <message>
        <source>Find that photo</source>
        <translation>Retrouvez cette photo</translation>
    </message>
    <message>
        <source>Describe it in your own words, and keep talking until it turns up.</source>
        <translation>Décrivez-la avec vos mots, et précisez jusqu’à la retrouver.</translation>
    </message>
    <message>
        <source>Your photos are never changed, and never leave this computer.</source>
        <translation>Vos photos ne sont jamais modifiées et restent sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Drop a folder to add it, or a photo to find others like it</source>
        <translation>Déposez un dossier pour l’ajouter, ou une photo pour en trouver de semblables</translation>
    </message>
    <message>
        <source>Unnamed person</source>
        <translation>Personne sans nom</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>«&#xa0;{name}&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>{n} video</source>
        <comment>{n} videos</comment>
        <translation>
            <numerusform>{n} vidéo</numerusform>
            <numerusform>{n} vidéos</numerusform>
        </translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} et {last}</translation>
    </message>
    <message>
        <source>Video, {duration}</source>
        <translation>Vidéo, {duration}</translation>
    </message>
    <message>
        <source>Live Photo</source>
        <translation>Live Photo</translation>
    </message>
    <message>
        <source>{doing} · {percent}%</source>
        <translation>{doing} · {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>{done} sur {total}</translation>
    </message>
    <message>
        <source>less than a minute left</source>
        <translation>encore moins d’une minute</translation>
    </message>
    <message>
        <source>about {minutes} min left</source>
        <translation>encore {minutes} min environ</translation>
    </message>
    <message>
        <source>about {hours} h left</source>
        <translation>encore {hours} h environ</translation>
    </message>
    <message>
        <source>about {hours} h {minutes} min left</source>
        <translation>encore {hours} h {minutes} min environ</translation>
    </message>
    <message>
        <source>{size} GB</source>
        <translation>{size} Go</translation>
    </message>
    <message>
        <source>{size} MB</source>
        <translation>{size} Mo</translation>
    </message>
    <message>
        <source>{size} kB</source>
        <translation>{size} ko</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>date format</comment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>dddd d MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>date format: from, within a year</comment>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format: until, within a year</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>d</source>
        <comment>date format: from, within a month</comment>
        <translation>d</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format: until, within a month</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} au {last}</translation>
    </message>
    <message>
        <source>{place}, {date}</source>
        <translation>{place}, {date}</translation>
    </message>
    <message>
        <source>Yesterday, {time}</source>
        <translation>Hier, {time}</translation>
    </message>
    <message>
        <source>Today, {time}</source>
        <translation>Aujourd’hui, {time}</translation>
    </message>
    <message>
        <source>yyyy</source>
        <comment>date format</comment>
        <translation>yyyy</translation>
    </message>
    <message>
        <source>{date} (guessed)</source>
        <translation>{date} (estimée)</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>date format</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>about {date}</source>
        <translation>vers le {date}</translation>
    </message>
    <message>
        <source>On a drive that is not connected</source>
        <translation>Sur un disque qui n’est pas connecté</translation>
    </message>
    <message>
        <source>Something went wrong: {kind}: {error}</source>
        <translation>Une erreur s’est produite&#xa0;: {kind}&#xa0;: {error}</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Démarrage</translation>
    </message>
    <message>
        <source>Calibrating the encoder</source>
        <translation>Étalonnage du modèle de recherche</translation>
    </message>
    <message>
        <source>Preparing the encoder for this machine</source>
        <translation>Préparation du modèle de recherche pour cet ordinateur</translation>
    </message>
    <message>
        <source>Converting the language model</source>
        <translation>Conversion du modèle de langage</translation>
    </message>
    <message>
        <source>Looking up {model}</source>
        <translation>Recherche de {model}</translation>
    </message>
    <message>
        <source>CLIP ViT-B/32, English, faster and less accurate</source>
        <translation>CLIP ViT-B/32, anglais, plus rapide et moins précis</translation>
    </message>
    <message>
        <source>BLIP, English</source>
        <translation>BLIP, anglais</translation>
    </message>
    <message>
        <source>OpenCLIP ViT-B/32, English</source>
        <translation>OpenCLIP ViT-B/32, anglais</translation>
    </message>
    <message>
        <source>Follow-ups are searched without CAST, because {reason}.</source>
        <translation>Les précisions sont cherchées sans CAST, car {reason}.</translation>
    </message>
    <message>
        <source>{model} has no weights for it; `thatphoto train cast --from-library` makes some</source>
        <translation>{model} n’a pas de poids pour cela&#xa0;; `thatphoto train cast --from-library` en crée</translation>
    </message>
    <message>
        <source>the model folder {folder} does not exist</source>
        <translation>le dossier du modèle {folder} n’existe pas</translation>
    </message>
    <message>
        <source>{path} is not a GGUF file</source>
        <translation>{path} n’est pas un fichier GGUF</translation>
    </message>
    <message>
        <source>The face model&apos;s file {name} is not in {folder}.</source>
        <translation>Le fichier {name} du modèle de visages n’est pas dans {folder}.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Dates, places and vectors</source>
        <translation>Dates, lieux et vecteurs</translation>
    </message>
    <message>
        <source>Unused vectors</source>
        <translation>Vecteurs inutilisés</translation>
    </message>
    <message>
        <source>Kept for going back to {model}</source>
        <translation>Gardés pour revenir à {model}</translation>
    </message>
    <message>
        <source>Albums and conversations</source>
        <translation>Albums et conversations</translation>
    </message>
    <message>
        <source>With favourites, and dated copies</source>
        <translation>Avec les favoris et des copies datées</translation>
    </message>
    <message>
        <source>Thumbnails and caches</source>
        <translation>Vignettes et caches</translation>
    </message>
    <message>
        <source>Made again if they are deleted</source>
        <translation>Recréés s’ils sont supprimés</translation>
    </message>
    <message>
        <source>Pasted pictures</source>
        <translation>Images collées</translation>
    </message>
    <message>
        <source>Deleted with their conversations</source>
        <translation>Supprimées avec leurs conversations</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>From before an upgrade or a repair</source>
        <translation>D’avant une mise à jour ou une réparation</translation>
    </message>
    <message>
        <source>Model in use, shared by all your libraries</source>
        <translation>Modèle utilisé, commun à toutes vos photothèques</translation>
    </message>
    <message>
        <source>Model, shared by all your libraries</source>
        <translation>Modèle, commun à toutes vos photothèques</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>le fichier est tronqué</translation>
    </message>
    <message>
        <source>the file no longer exists</source>
        <translation>le fichier n’existe plus</translation>
    </message>
    <message>
        <source>the image is damaged or of an unsupported kind</source>
        <translation>l’image est endommagée ou d’un type non pris en charge</translation>
    </message>
    <message>
        <source>not an image, or an unsupported format</source>
        <translation>pas une image, ou format non pris en charge</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>the drive does not answer</source>
        <translation>le disque ne répond pas</translation>
    </message>
    <message>
        <source>too large: more than {count} megapixels</source>
        <translation>trop grand&#xa0;: plus de {count} mégapixels</translation>
    </message>
    <message>
        <source>too large: more than {count} GB</source>
        <translation>trop grand&#xa0;: plus de {count} Go</translation>
    </message>
    <message>
        <source>too large for this computer&apos;s memory</source>
        <translation>trop grand pour la mémoire de cet ordinateur</translation>
    </message>
    <message>
        <source>an album needs a name</source>
        <translation>un album doit avoir un nom</translation>
    </message>
    <message>
        <source>there is already an album called “{name}”</source>
        <translation>il existe déjà un album nommé «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>there is already an event called “{name}”</source>
        <translation>il existe déjà un événement nommé «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>the album “{name}” has been deleted</source>
        <translation>cet album a été supprimé&#xa0;: «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>the event “{name}” is no longer in the library</source>
        <translation>l’événement «&#xa0;{name}&#xa0;» n’est plus dans la photothèque</translation>
    </message>
    <message>
        <source>{count} more countries</source>
        <translation>{count} autres pays</translation>
    </message>
    <message>
        <source>that person is no longer in the library</source>
        <translation>cette personne n’est plus dans la photothèque</translation>
    </message>
    <message>
        <source>that face is no longer in the library</source>
        <translation>ce visage n’est plus dans la photothèque</translation>
    </message>
    <message>
        <source>those are already the same person</source>
        <translation>c’est déjà la même personne</translation>
    </message>
    <message>
        <source>cannot use the photo {file}: {reason}</source>
        <translation>impossible d’utiliser la photo {file}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>cannot make the folder {folder}: {reason}</source>
        <translation>impossible de créer le dossier {folder}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>cannot restore {file}: {reason}. Nothing was changed</source>
        <translation>impossible de restaurer {file}&#xa0;: {reason}. Rien n’a été modifié</translation>
    </message>
    <message>
        <source>cannot write {file}: {reason}</source>
        <translation>impossible d’écrire {file}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>{path} exists and is not a backup; choose another name</source>
        <translation>{path} existe et n’est pas une sauvegarde&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>this library has nothing to back up, so {path} was left as it is</source>
        <translation>cette photothèque n’a rien à sauvegarder, donc {path} est resté tel quel</translation>
    </message>
    <message>
        <source>{new} does not hold the photos of {old}</source>
        <translation>{new} ne contient pas les photos de {old}</translation>
    </message>
    <message>
        <source>{path} is not a folder</source>
        <translation>{path} n’est pas un dossier</translation>
    </message>
    <message>
        <source>{path} does not exist</source>
        <translation>{path} n’existe pas</translation>
    </message>
    <message>
        <source>Recovered folders: {folders}; photos: {photos}; vectors: {vectors}; conversations: {conversations}. {reason}. The damaged database is in {path}.</source>
        <translation>Dossiers récupérés&#xa0;: {folders}&#xa0;; photos&#xa0;: {photos}&#xa0;; vecteurs&#xa0;: {vectors}&#xa0;; conversations&#xa0;: {conversations}. {reason}. La base de données endommagée se trouve dans {path}.</translation>
    </message>
    <message>
        <source>Indexing restores the rest</source>
        <translation>L’indexation rétablit le reste</translation>
    </message>
    <message>
        <source>Add your folders again</source>
        <translation>Ajoutez de nouveau vos dossiers</translation>
    </message>
    <message>
        <source>Message box</source>
        <translation>Zone de message</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>keys</comment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Nouvelle ligne</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <comment>keys</comment>
        <translation>Maj+Entrée</translation>
    </message>
    <message>
        <source>Take back the example photos</source>
        <translation>Retirer les photos d’exemple</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>keys</comment>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Rouvrir</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>keys</comment>
        <translation>Suppr</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Se déplacer</translation>
    </message>
    <message>
        <source>Arrows, Page Up, Page Down, Home, End</source>
        <comment>keys</comment>
        <translation>Flèches, Page préc., Page suiv., Début, Fin</translation>
    </message>
    <message>
        <source>Select more</source>
        <translation>Étendre la sélection</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <comment>keys</comment>
        <translation>Maj+flèches</translation>
    </message>
    <message>
        <source>Move without selecting</source>
        <translation>Se déplacer sans sélectionner</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <comment>keys</comment>
        <translation>Ctrl+flèches</translation>
    </message>
    <message>
        <source>Add or remove</source>
        <translation>Ajouter ou retirer</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <comment>keys</comment>
        <translation>Ctrl+Espace</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <comment>keys</comment>
        <translation>Entrée, Espace</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Menu, Shift+F10</source>
        <comment>keys</comment>
        <translation>Menu, Maj+F10</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>Visionneuse</translation>
    </message>
    <message>
        <source>Previous and next</source>
        <translation>Précédente et suivante</translation>
    </message>
    <message>
        <source>← →</source>
        <comment>keys</comment>
        <translation>← →</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, fit</source>
        <translation>Agrandir, réduire, ajuster</translation>
    </message>
    <message>
        <source>+ − 0</source>
        <comment>keys</comment>
        <translation>+ − 0</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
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
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Space, K</source>
        <comment>keys</comment>
        <translation>Espace, K</translation>
    </message>
    <message>
        <source>Five seconds back, forward</source>
        <translation>Reculer, avancer de cinq secondes</translation>
    </message>
    <message>
        <source>J, L</source>
        <comment>keys</comment>
        <translation>J, L</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>M</source>
        <comment>keys</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>Select all the text</source>
        <translation>Sélectionner tout le texte</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <comment>keys</comment>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Barre latérale</translation>
    </message>
    <message>
        <source>Delete the album</source>
        <translation>Supprimer l’album</translation>
    </message>
    <message>
        <source>Back to the message box</source>
        <translation>Retour à la zone de message</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>Space, Shift+arrows</source>
        <comment>keys</comment>
        <translation>Espace, Maj+flèches</translation>
    </message>
    <message>
        <source>F2</source>
        <comment>keys</comment>
        <translation>F2</translation>
    </message>
    <message>
        <source>Hide the person, or take out the face</source>
        <translation>Masquer la personne, ou retirer le visage</translation>
    </message>
    <message>
        <source>Select nothing, or go back</source>
        <translation>Tout désélectionner, ou revenir</translation>
    </message>
    <message>
        <source>Remove the photo</source>
        <translation>Retirer la photo</translation>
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
        <translation>Carte des lieux de prise de vue</translation>
    </message>
    <message>
        <source>← → ↑ ↓</source>
        <comment>keys</comment>
        <translation>← → ↑ ↓</translation>
    </message>
    <message>
        <source>Keep to the area in view</source>
        <translation>Se limiter à la zone visible</translation>
    </message>
    <message>
        <source>Downloading {model}</source>
        <translation>Téléchargement de {model}</translation>
    </message>
    <message>
        <source>Checking {model}</source>
        <translation>Vérification de {model}</translation>
    </message>
    <message>
        <source>Waiting for another ThatPhoto to get {model}</source>
        <translation>Un autre ThatPhoto est en train de récupérer {model}</translation>
    </message>
    <message>
        <source>SigLIP 2, multilingual, 1.4 GB on disk</source>
        <translation>SigLIP 2, multilingue, 1,4 Go sur le disque</translation>
    </message>
    <message>
        <source>SmolVLM-500M with our adapters, 0.6 GB on disk</source>
        <translation>SmolVLM-500M avec nos adaptateurs, 0,6 Go sur le disque</translation>
    </message>
    <message>
        <source>could not download {model}: there is no connection to {host} ({cause}). Check the network.</source>
        <translation>impossible de télécharger {model} : pas de connexion à {host} ({cause}). Vérifiez le réseau.</translation>
    </message>
    <message>
        <source>could not download {model}: {host} is out of service (HTTP {status})</source>
        <translation>impossible de télécharger {model} : {host} est hors service (HTTP {status})</translation>
    </message>
    <message>
        <source>could not download {model}: {host} has no such model, or refuses it (HTTP {status})</source>
        <translation>impossible de télécharger {model} : {host} n’a pas ce modèle ou le refuse (HTTP {status})</translation>
    </message>
    <message>
        <source>could not download {model}: HF_HUB_OFFLINE is set, which forbids downloads</source>
        <translation>impossible de télécharger {model} : HF_HUB_OFFLINE est définie, ce qui interdit les téléchargements</translation>
    </message>
    <message>
        <source>could not download {model}: {file} arrived damaged, with a wrong checksum. Try again.</source>
        <translation>impossible de télécharger {model} : {file} est arrivé endommagé, avec une somme de contrôle erronée. Réessayez.</translation>
    </message>
    <message>
        <source>the disk is too full for {model}, which needs {size} MB more in {folder}. Make room, or set THATPHOTO_MODELS to a folder on another disk.</source>
        <translation>le disque est trop plein pour {model}, qui demande {size} Mo de plus dans {folder}. Libérez de la place, ou indiquez dans THATPHOTO_MODELS un dossier d’un autre disque.</translation>
    </message>
    <message>
        <source>cannot write to {folder}: {reason}</source>
        <translation>impossible d’écrire dans {folder} : {reason}</translation>
    </message>
</context>
</TS>

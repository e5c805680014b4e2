<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>window</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Rename album</source>
        <translation>&amp;Renombrar el álbum</translation>
    </message>
    <message>
        <source>&amp;Export album…</source>
        <translation>E&amp;xportar el álbum…</translation>
    </message>
    <message>
        <source>&amp;Delete album</source>
        <translation>&amp;Eliminar el álbum</translation>
    </message>
    <message>
        <source>&amp;New album…</source>
        <translation>&amp;Nuevo álbum…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>Reparar…</translation>
    </message>
    <message>
        <source>The library’s index is damaged</source>
        <translation>El índice de la biblioteca está dañado</translation>
    </message>
    <message>
        <source>Your photos are not affected. Nothing is saved until it is repaired.</source>
        <translation>Tus fotos no se ven afectadas. No se guardará nada hasta que se repare.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>{doing} · {done} of {total}</source>
        <translation>{doing} · {done} de {total}</translation>
    </message>
    <message>
        <source>This is needed once. Meanwhile you can browse, and search by date, place or folder.</source>
        <translation>Solo hace falta una vez. Mientras tanto puedes explorar y buscar por fecha, lugar o carpeta.</translation>
    </message>
    <message>
        <source>The download goes on by itself when the connection is back.</source>
        <translation>La descarga continuará sola cuando vuelva la conexión.</translation>
    </message>
    <message>
        <source>Search works, but follows the conversation less well without the language model</source>
        <translation>La búsqueda funciona, pero sigue peor la conversación sin el modelo de lenguaje</translation>
    </message>
    <message>
        <source>The search model could not be set up</source>
        <translation>No se pudo preparar el modelo de búsqueda</translation>
    </message>
    <message>
        <source>You can still browse, and search by date, place or folder.</source>
        <translation>Aun así puedes explorar y buscar por fecha, lugar o carpeta.</translation>
    </message>
    <message>
        <source>Searching works without it. It makes follow-ups more exact.</source>
        <translation>La búsqueda funciona sin él. Sirve para entender mejor los mensajes siguientes.</translation>
    </message>
    <message>
        <source>This is needed once. After that, everything works offline.</source>
        <translation>Solo hace falta una vez. Después, todo funciona sin conexión.</translation>
    </message>
    <message>
        <source>Side&amp;bar</source>
        <translation>&amp;Barra lateral</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Más recientes primero</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Más antiguas primero</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>Mejores primero</translation>
    </message>
    <message>
        <source>Your answer: these photos rank higher, and none is left out</source>
        <translation>Tu respuesta: estas fotos suben de puesto, y no se descarta ninguna</translation>
    </message>
    <message>
        <source>Remove “{text}”</source>
        <translation>Quitar «{text}»</translation>
    </message>
    <message>
        <source>Like this</source>
        <translation>Como esta</translation>
    </message>
    <message>
        <source>Not like this</source>
        <translation>No como esta</translation>
    </message>
    <message>
        <source>Prefer {label}</source>
        <translation>Preferir: {label}</translation>
    </message>
    <message>
        <source>These photos rank higher, and the others are kept</source>
        <translation>Estas fotos suben de puesto, y las demás se conservan</translation>
    </message>
    <message>
        <source>Maybe {label}</source>
        <translation>Quizá: {label}</translation>
    </message>
    <message>
        <source>A guess: these photos rank higher, and none is left out</source>
        <translation>Una suposición: estas fotos suben de puesto, y no se descarta ninguna</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Add a detail, or ask me</source>
        <translation>Añade algo o pregunta</translation>
    </message>
    <message>
        <source>Describe a photo, or ask me</source>
        <translation>Describe una foto</translation>
    </message>
    <message>
        <source>Like this, but…</source>
        <translation>Como esta, pero…</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Filter the conversations</source>
        <translation>Filtrar las conversaciones</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>No conversation has those words.</source>
        <translation>Ninguna conversación contiene esas palabras.</translation>
    </message>
    <message>
        <source>No conversations yet. Each search is kept here, on this computer.</source>
        <translation>Aún no hay conversaciones. Cada búsqueda se guarda aquí, en este equipo.</translation>
    </message>
    <message numerus="yes">
        <source>{n} conversation deleted</source>
        <comment>{n} conversations deleted</comment>
        <translation>
            <numerusform>{n} conversación eliminada</numerusform>
            <numerusform>{n} conversaciones eliminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Conversaciones</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Which photo are you thinking of?</source>
        <translation>¿En qué foto estás pensando?</translation>
    </message>
    <message>
        <source>Say what you remember: what is in it, when, or where. Then add details until it turns up. You can also ask, such as when or where it was, or drop a photo here to find others like it.</source>
        <translation>Di lo que recuerdes: qué sale, cuándo o dónde. Luego añade detalles hasta que aparezca. También puedes preguntar, por ejemplo cuándo o dónde fue, o soltar aquí una foto para encontrar otras parecidas.</translation>
    </message>
    <message>
        <source>Reopen “{title}”</source>
        <translation>Reabrir «{title}»</translation>
    </message>
    <message>
        <source>New search</source>
        <translation>Nueva búsqueda</translation>
    </message>
    <message>
        <source>Show albums</source>
        <translation>Mostrar los álbumes</translation>
    </message>
    <message>
        <source>Your next message continues from the highlighted turn and replaces the later ones.</source>
        <translation>Tu próximo mensaje continúa desde el paso resaltado y sustituye a los posteriores.</translation>
    </message>
    <message>
        <source>The conversation was not saved. {reason}</source>
        <translation>No se guardó la conversación. {reason}</translation>
    </message>
    <message>
        <source>Description searched</source>
        <translation>Descripción buscada</translation>
    </message>
    <message>
        <source>Any subject</source>
        <translation>Cualquier tema</translation>
    </message>
    <message>
        <source>Edit the description</source>
        <translation>Editar la descripción</translation>
    </message>
    <message>
        <source>Take back this step</source>
        <translation>Deshacer este paso</translation>
    </message>
    <message>
        <source>Or move the pointer over the photo that is most like it, and click Closest.</source>
        <translation>O pasa el puntero por la foto que más se le parezca y haz clic en «Más parecida».</translation>
    </message>
    <message>
        <source>This one is closest</source>
        <translation>Esta es la más parecida</translation>
    </message>
    <message>
        <source>This one is not closest after all</source>
        <translation>Al final esta no es la más parecida</translation>
    </message>
    <message>
        <source>Selected an area on the map</source>
        <translation>Seleccioné una zona del mapa</translation>
    </message>
    <message>
        <source>Opened “{name}”</source>
        <translation>Abrí «{name}»</translation>
    </message>
    <message>
        <source>Edited the description</source>
        <translation>Edité la descripción</translation>
    </message>
    <message>
        <source>Back to the best match first</source>
        <translation>De nuevo las mejores primero</translation>
    </message>
    <message>
        <source>Less like this</source>
        <translation>Menos como esta</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>Buscar parecidas</translation>
    </message>
    <message>
        <source>More like this</source>
        <translation>Más como esta</translation>
    </message>
    <message>
        <source>Removed “{name}”</source>
        <translation>Quité «{name}»</translation>
    </message>
    <message>
        <source>In the photo</source>
        <translation>En la foto</translation>
    </message>
    <message>
        <source>Describing the photo…</source>
        <translation>Describiendo la foto…</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>El cambio</translation>
    </message>
    <message>
        <source>Working out the change…</source>
        <translation>Interpretando el cambio…</translation>
    </message>
    <message>
        <source>Second thoughts</source>
        <translation>Pensándolo mejor</translation>
    </message>
    <message>
        <source>Checking what to keep…</source>
        <translation>Comprobando qué conservar…</translation>
    </message>
    <message>
        <source>Looking for</source>
        <translation>Se busca</translation>
    </message>
    <message>
        <source>Describing the result…</source>
        <translation>Describiendo el resultado…</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Not used for these results</source>
        <translation>No se usó para estos resultados</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Made the album {album}</source>
        <translation>Se creó el álbum {album}</translation>
    </message>
    <message numerus="yes">
        <source>Made the album {album} with {n} photo</source>
        <comment>Made the album {album} with {n} photos</comment>
        <translation>
            <numerusform>Se creó el álbum {album} con {n} foto</numerusform>
            <numerusform>Se creó el álbum {album} con {n} fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the album {album}, which keeps itself current</source>
        <translation>Se creó el álbum {album}, que se actualiza solo</translation>
    </message>
    <message numerus="yes">
        <source>Added {n} photo to {name}</source>
        <comment>Added {n} photos to {name}</comment>
        <translation>
            <numerusform>Se añadió {n} foto a {name}</numerusform>
            <numerusform>Se añadieron {n} fotos a {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} photo out of {name}</source>
        <comment>Took {n} photos out of {name}</comment>
        <translation>
            <numerusform>Se quitó {n} foto de {name}</numerusform>
            <numerusform>Se quitaron {n} fotos de {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted {album}. Its photos stay in the library.</source>
        <translation>Se eliminó {album}. Sus fotos siguen en la biblioteca.</translation>
    </message>
    <message>
        <source>{album} is back</source>
        <translation>Se recuperó {album}</translation>
    </message>
    <message>
        <source>Renamed {old} to {new}</source>
        <translation>{old} ahora se llama {new}</translation>
    </message>
    <message>
        <source>Renamed {old} by its place and date</source>
        <translation>{old} ahora lleva el nombre de su lugar y su fecha</translation>
    </message>
    <message>
        <source>It is {name} again</source>
        <translation>Vuelve a llamarse {name}</translation>
    </message>
    <message>
        <source>The favourites were not changed. {reason}</source>
        <translation>No se cambiaron los favoritos. {reason}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Make album</source>
        <translation>Crear álbum</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>It will hold {n} photo. No file is copied or moved.</source>
        <comment>It will hold {n} photos. No file is copied or moved.</comment>
        <translation>
            <numerusform>Tendrá {n} foto. No se copia ni se mueve ningún archivo.</numerusform>
            <numerusform>Tendrá {n} fotos. No se copia ni se mueve ningún archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>An album gathers photos without copying or moving their files.</source>
        <translation>Un álbum reúne fotos sin copiar ni mover sus archivos.</translation>
    </message>
    <message>
        <source>New album</source>
        <translation>Nuevo álbum</translation>
    </message>
    <message>
        <source>It keeps itself current: new photos that match this search join it.</source>
        <translation>Se actualiza solo: se le suman las fotos nuevas que coincidan con esta búsqueda.</translation>
    </message>
    <message>
        <source>Save as album</source>
        <translation>Guardar como álbum</translation>
    </message>
    <message>
        <source>Leave it empty to name it by its place and date.</source>
        <translation>Déjalo vacío para nombrarlo por su lugar y su fecha.</translation>
    </message>
    <message>
        <source>Rename event</source>
        <translation>Renombrar el evento</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoritos</translation>
    </message>
    <message>
        <source>Take out of the album</source>
        <translation>Quitar del álbum</translation>
    </message>
    <message>
        <source>Add to album</source>
        <translation>Añadir a un álbum</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>Quitar de favoritos</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>Añadir a favoritos</translation>
    </message>
    <message>
        <source>Remove from the tray</source>
        <translation>Quitar de la bandeja</translation>
    </message>
    <message>
        <source>Add to the tray</source>
        <translation>Añadir a la bandeja</translation>
    </message>
    <message>
        <source>New album…</source>
        <translation>Nuevo álbum…</translation>
    </message>
    <message>
        <source>The tray holds up to {most} photos. An album holds more.</source>
        <translation>En la bandeja caben hasta {most} fotos. En un álbum caben más.</translation>
    </message>
    <message>
        <source>People, events, favourites and albums</source>
        <translation>Personas, eventos, favoritos y álbumes</translation>
    </message>
    <message>
        <source>Keeps itself current: {search}</source>
        <translation>Se actualiza solo: {search}</translation>
    </message>
    <message>
        <source>Albums</source>
        <translation>Álbumes</translation>
    </message>
    <message>
        <source>The album&apos;s name</source>
        <translation>Nombre del álbum</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Hide the sidebar</source>
        <translation>Ocultar la barra lateral</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>All photos</source>
        <translation>Todas las fotos</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Delete album</source>
        <translation>Eliminar el álbum</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Drop photos here to gather them across searches</source>
        <translation>Suelta aquí fotos para reunirlas entre búsquedas</translation>
    </message>
    <message>
        <source>Make an album of the tray</source>
        <translation>Crear un álbum con la bandeja</translation>
    </message>
    <message>
        <source>Export the tray</source>
        <translation>Exportar la bandeja</translation>
    </message>
    <message>
        <source>Clear the tray</source>
        <translation>Vaciar la bandeja</translation>
    </message>
    <message>
        <source>Make album…</source>
        <translation>Crear álbum…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>Photos in the tray</source>
        <translation>Fotos de la bandeja</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>Bandeja</translation>
    </message>
    <message>
        <source>Choose a folder of photos</source>
        <translation>Elige una carpeta de fotos</translation>
    </message>
    <message>
        <source>Photos and videos ({patterns});;All files (*)</source>
        <translation>Fotos y vídeos ({patterns});;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose a photo</source>
        <translation>Elige una foto</translation>
    </message>
    <message>
        <source>GGUF files (*.gguf)</source>
        <translation>Archivos GGUF (*.gguf)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Version {number} · MIT licence</source>
        <translation>Versión {number} · Licencia MIT</translation>
    </message>
    <message>
        <source>Find a photo by chatting about it, offline.</source>
        <translation>Encuentra una foto hablando de ella, sin conexión.</translation>
    </message>
    <message>
        <source>About ThatPhoto</source>
        <translation>Acerca de ThatPhoto</translation>
    </message>
    <message>
        <source>Full stop (.)</source>
        <translation>Punto (.)</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Imagen {number}</translation>
    </message>
    <message>
        <source>the picture could not be kept: {reason}</source>
        <translation>no se pudo guardar la imagen: {reason}</translation>
    </message>
    <message>
        <source>the picture could not be read</source>
        <translation>no se pudo leer la imagen</translation>
    </message>
    <message>
        <source>Waiting for the drive of {name}…</source>
        <translation>Esperando a la unidad de {name}…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>&amp;About ThatPhoto</source>
        <translation>&amp;Acerca de ThatPhoto</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New search</source>
        <translation>&amp;Nueva búsqueda</translation>
    </message>
    <message>
        <source>Search with a &amp;photo…</source>
        <translation>Buscar con una &amp;foto…</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>&amp;Añadir una carpeta…</translation>
    </message>
    <message>
        <source>&amp;Folders</source>
        <translation>&amp;Carpetas</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Carpetas</translation>
    </message>
    <message>
        <source>Look for &amp;changes now</source>
        <translation>&amp;Buscar cambios ahora</translation>
    </message>
    <message>
        <source>S&amp;kipped files</source>
        <translation>Archivos &amp;omitidos</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation>&amp;Foto</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>Á&amp;lbum</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Message box</source>
        <translation>Cuadro de &amp;mensaje</translation>
    </message>
    <message>
        <source>&amp;Photos</source>
        <translation>&amp;Fotos</translation>
    </message>
    <message>
        <source>P&amp;eople</source>
        <translation>&amp;Personas</translation>
    </message>
    <message>
        <source>&amp;Albums</source>
        <translation>Á&amp;lbumes</translation>
    </message>
    <message>
        <source>&amp;Conversations</source>
        <translation>&amp;Conversaciones</translation>
    </message>
    <message>
        <source>&amp;Earlier turn</source>
        <translation>Paso &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Later turn</source>
        <translation>Paso &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Preparando</translation>
    </message>
    <message>
        <source>Searches now use {model}.</source>
        <translation>Las búsquedas ahora usan {model}.</translation>
    </message>
    <message>
        <source>Getting the search model</source>
        <translation>Descargando el modelo de búsqueda</translation>
    </message>
    <message>
        <source>Loading the search model</source>
        <translation>Cargando el modelo de búsqueda</translation>
    </message>
    <message>
        <source>Getting the language model</source>
        <translation>Descargando el modelo de lenguaje</translation>
    </message>
    <message>
        <source>Start with a folder. Then drop a photo to find others like it.</source>
        <translation>Empieza con una carpeta. Luego suelta una foto para encontrar otras parecidas.</translation>
    </message>
    <message>
        <source>A message holds up to {most} photos.</source>
        <translation>Un mensaje admite hasta {most} fotos.</translation>
    </message>
    <message>
        <source>The face model is not on this computer. Download it, or choose a folder that holds one. Until then, only people whom other programs have tagged are listed.</source>
        <translation>El modelo de caras no está en este equipo. Descárgalo o elige una carpeta que contenga uno. Hasta entonces, solo aparecen las personas etiquetadas por otros programas.</translation>
    </message>
    <message numerus="yes">
        <source>Paused: {done} of {n} photo</source>
        <comment>Paused: {done} of {n} photos</comment>
        <translation>
            <numerusform>En pausa: {done} de {n} foto</numerusform>
            <numerusform>En pausa: {done} de {n} fotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Looking for faces: {done} of {n} photo</source>
        <comment>Looking for faces: {done} of {n} photos</comment>
        <translation>
            <numerusform>Buscando caras: {done} de {n} foto</numerusform>
            <numerusform>Buscando caras: {done} de {n} fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>Getting the face model</source>
        <translation>Descargando el modelo de caras</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, o </translation>
    </message>
    <message>
        <source> and </source>
        <translation> y </translation>
    </message>
    <message>
        <source>{folder} holds no face model. It should hold {files}.</source>
        <translation>{folder} no contiene ningún modelo de caras. Debería contener {files}.</translation>
    </message>
    <message>
        <source>Reading the face model</source>
        <translation>Leyendo el modelo de caras</translation>
    </message>
    <message>
        <source>this person</source>
        <translation>esta persona</translation>
    </message>
    <message>
        <source>Merged {who} into {name}</source>
        <translation>Se fusionó a {who} con {name}</translation>
    </message>
    <message>
        <source>Took the name {name} away</source>
        <translation>Se quitó el nombre {name}</translation>
    </message>
    <message>
        <source>Named {name}</source>
        <translation>Ahora se llama {name}</translation>
    </message>
    <message>
        <source>This face is now {name}</source>
        <translation>Esta cara ahora es {name}</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Escribe un nombre.</translation>
    </message>
    <message>
        <source>Merged {count} people into {name}</source>
        <translation>Se fusionaron {count} personas en {name}</translation>
    </message>
    <message>
        <source>Merged {count} people into one</source>
        <translation>Se fusionaron {count} personas en una</translation>
    </message>
    <message numerus="yes">
        <source>Kept {n} photo apart from {name}</source>
        <comment>Kept {n} photos apart from {name}</comment>
        <translation>
            <numerusform>{n} foto queda aparte de {name}</numerusform>
            <numerusform>{n} fotos quedan aparte de {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved {n} face from {name} to a new person</source>
        <comment>Moved {n} faces from {name} to a new person</comment>
        <translation>
            <numerusform>Se pasó {n} cara de {name} a una persona nueva</numerusform>
            <numerusform>Se pasaron {n} caras de {name} a una persona nueva</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} photo away from {name}</source>
        <comment>Took {n} photos away from {name}</comment>
        <translation>
            <numerusform>Se quitó {n} foto de {name}</numerusform>
            <numerusform>Se quitaron {n} fotos de {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} person</source>
        <comment>{n} people</comment>
        <translation>
            <numerusform>{n} persona</numerusform>
            <numerusform>{n} personas</numerusform>
        </translation>
    </message>
    <message>
        <source>Hid {who}. Their photos stay in the library.</source>
        <translation>Se ocultó a {who}. Sus fotos siguen en la biblioteca.</translation>
    </message>
    <message>
        <source>Showing {who} again</source>
        <translation>Se vuelve a mostrar a {who}</translation>
    </message>
    <message>
        <source>Changed the cover of {name}</source>
        <translation>Se cambió la portada de {name}</translation>
    </message>
    <message>
        <source>All faces and names are erased, and finding faces is off.</source>
        <translation>Se borraron todas las caras y los nombres, y la detección de caras está desactivada.</translation>
    </message>
    <message>
        <source>Took that change back</source>
        <translation>Se deshizo el cambio</translation>
    </message>
    <message>
        <source>Familiar</source>
        <translation>Conocidas</translation>
    </message>
    <message>
        <source>People with a name, or in several photos</source>
        <translation>Personas con nombre, o que salen en varias fotos</translation>
    </message>
    <message>
        <source>Seen once</source>
        <translation>Vistas una vez</translation>
    </message>
    <message>
        <source>People without a name who are in one photo</source>
        <translation>Personas sin nombre que salen en una sola foto</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ocultas</translation>
    </message>
    <message>
        <source>People whom you have hidden</source>
        <translation>Personas que has ocultado</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>They are one person</source>
        <translation>Son la misma persona</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Añadir un nombre</translation>
    </message>
    <message numerus="yes">
        <source>{n} selected</source>
        <comment>{n} selected</comment>
        <translation>
            <numerusform>{n} seleccionada</numerusform>
            <numerusform>{n} seleccionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Volver a mostrar</translation>
    </message>
    <message>
        <source>Looking for people…</source>
        <translation>Buscando personas…</translation>
    </message>
    <message>
        <source>No people</source>
        <translation>No hay personas</translation>
    </message>
    <message>
        <source>Names that other programs wrote into photos can still be searched.</source>
        <translation>Aún puedes buscar los nombres que otros programas escribieron en las fotos.</translation>
    </message>
    <message>
        <source>Nobody is hidden</source>
        <translation>No hay nadie oculto</translation>
    </message>
    <message>
        <source>Right-click a person to hide them. Their photos stay.</source>
        <translation>Haz clic derecho en una persona para ocultarla. Sus fotos se conservan.</translation>
    </message>
    <message>
        <source>Nobody here</source>
        <translation>No hay nadie aquí</translation>
    </message>
    <message>
        <source>People who are in only one photo wait here until they are named.</source>
        <translation>Quienes salen en una sola foto esperan aquí hasta tener nombre.</translation>
    </message>
    <message>
        <source>Nobody is in two photos yet</source>
        <translation>Aún nadie sale en dos fotos</translation>
    </message>
    <message>
        <source>The others are under Seen once.</source>
        <translation>Las demás están en «Vistas una vez».</translation>
    </message>
    <message>
        <source>They appear here as their faces are found.</source>
        <translation>Aparecen aquí a medida que se encuentran sus caras.</translation>
    </message>
    <message>
        <source>No people yet</source>
        <translation>Aún no hay personas</translation>
    </message>
    <message>
        <source>The faces in your photos are grouped here, for you to name.</source>
        <translation>Las caras de tus fotos se agrupan aquí para que les pongas nombre.</translation>
    </message>
    <message>
        <source>Forget all people…</source>
        <translation>Olvidar a todas las personas…</translation>
    </message>
    <message>
        <source>every face that was found, with its picture and its measurements</source>
        <translation>todas las caras encontradas, con su imagen y sus medidas</translation>
    </message>
    <message>
        <source>every name, relation, merge and correction of yours</source>
        <translation>todos tus nombres, parentescos, fusiones y correcciones</translation>
    </message>
    <message>
        <source>the saved conversations about people</source>
        <translation>las conversaciones guardadas sobre personas</translation>
    </message>
    <message>
        <source>all of these in the library’s own backup copies</source>
        <translation>todo ello también en las copias de seguridad propias de la biblioteca</translation>
    </message>
    <message>
        <source>Your photos are not changed. Names that other programs wrote into them stay there, as do backups that you saved elsewhere. The conversation on screen is closed, and finding faces is turned off. This cannot be undone.</source>
        <translation>Tus fotos no se modifican. Se conservan los nombres que otros programas escribieron en ellas, y también las copias de seguridad que guardaste en otro lugar. Se cierra la conversación en pantalla y se desactiva la detección de caras. Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Rename {name}</source>
        <translation>Renombrar a {name}</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>¿Quién es?</translation>
    </message>
    <message>
        <source>If someone already has the name, the two are merged.</source>
        <translation>Si alguien ya tiene ese nombre, se fusionan las dos personas.</translation>
    </message>
    <message>
        <source>Leave it empty to take the name away.</source>
        <translation>Déjalo vacío para quitar el nombre.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Nobody else has that name.</source>
        <translation>Nadie más tiene ese nombre.</translation>
    </message>
    <message>
        <source>Merge {name} with…</source>
        <translation>Fusionar a {name} con…</translation>
    </message>
    <message>
        <source>Type the name of the other person.</source>
        <translation>Escribe el nombre de la otra persona.</translation>
    </message>
    <message>
        <source>Only this face changes. The others stay with {name}.</source>
        <translation>Solo cambia esta cara. Las demás siguen siendo de {name}.</translation>
    </message>
    <message>
        <source>Forget all people</source>
        <translation>Olvidar a todas las personas</translation>
    </message>
    <message>
        <source>Forget all people?</source>
        <translation>¿Olvidar a todas las personas?</translation>
    </message>
    <message>
        <source>This erases from this computer:</source>
        <translation>Esto borra de este equipo:</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>Borrando…</translation>
    </message>
    <message numerus="yes">
        <source>and {n} more without a name</source>
        <comment>and {n} more without a name</comment>
        <translation>
            <numerusform>y {n} más sin nombre</numerusform>
            <numerusform>y {n} más sin nombre</numerusform>
        </translation>
    </message>
    <message>
        <source>This is someone else…</source>
        <translation>Es otra persona…</translation>
    </message>
    <message>
        <source>Not {name}</source>
        <translation>No es {name}</translation>
    </message>
    <message>
        <source>More of {name}</source>
        <translation>Más de {name}</translation>
    </message>
    <message>
        <source>Use as cover</source>
        <translation>Usar como portada</translation>
    </message>
    <message>
        <source>Merge {count} people</source>
        <translation>Fusionar {count} personas</translation>
    </message>
    <message>
        <source>Show photos</source>
        <translation>Mostrar las fotos</translation>
    </message>
    <message>
        <source>Review faces</source>
        <translation>Revisar las caras</translation>
    </message>
    <message>
        <source>Choose a cover</source>
        <translation>Elegir una portada</translation>
    </message>
    <message>
        <source>Merge with…</source>
        <translation>Fusionar con…</translation>
    </message>
    <message>
        <source>Add a name…</source>
        <translation>Añadir un nombre…</translation>
    </message>
    <message>
        <source>Hide {who}</source>
        <translation>Ocultar a {who}</translation>
    </message>
    <message>
        <source>Show {who} again</source>
        <translation>Volver a mostrar a {who}</translation>
    </message>
    <message>
        <source>Faces are analysed on this computer, and never leave it.</source>
        <translation>Las caras se analizan en este equipo y nunca salen de él.</translation>
    </message>
    <message>
        <source>Choose a folder of face models</source>
        <translation>Elige una carpeta de modelos de caras</translation>
    </message>
    <message>
        <source>Find faces, to search by person</source>
        <translation>Detectar caras, para buscar por persona</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Desactivar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>ThatPhoto finds the people in your photos</source>
        <translation>ThatPhoto encuentra a las personas de tus fotos</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir una carpeta…</translation>
    </message>
    <message>
        <source>Finding faces is turned off</source>
        <translation>La detección de caras está desactivada</translation>
    </message>
    <message>
        <source>Turn it on to see who is in your photos.</source>
        <translation>Actívala para ver quién sale en tus fotos.</translation>
    </message>
    <message>
        <source>Finding faces needs a face model</source>
        <translation>Para detectar caras hace falta un modelo de caras</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Is this also {name}?</source>
        <translation>¿También es {name}?</translation>
    </message>
    <message>
        <source>Is this the same person?</source>
        <translation>¿Es la misma persona?</translation>
    </message>
    <message numerus="yes">
        <source>In {n} photo</source>
        <comment>In {n} photos</comment>
        <translation>
            <numerusform>En {n} foto</numerusform>
            <numerusform>En {n} fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Caras</translation>
    </message>
    <message>
        <source>Back to everyone (Esc)</source>
        <translation>Volver a todas las personas (Esc)</translation>
    </message>
    <message numerus="yes">
        <source>{n} face</source>
        <comment>{n} faces</comment>
        <translation>
            <numerusform>{n} cara</numerusform>
            <numerusform>{n} caras</numerusform>
        </translation>
    </message>
    <message>
        <source>select the wrong ones, or a cover</source>
        <translation>selecciona las incorrectas, o una portada</translation>
    </message>
    <message>
        <source>View the photo</source>
        <translation>Ver la foto</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>date format</comment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>This is someone else</source>
        <translation>Es otra persona</translation>
    </message>
    <message>
        <source>These are someone else</source>
        <translation>Son de otra persona</translation>
    </message>
    <message>
        <source>Guessed from the file&apos;s name</source>
        <translation>Deducida del nombre del archivo</translation>
    </message>
    <message>
        <source>Guessed from the folder&apos;s name</source>
        <translation>Deducida del nombre de la carpeta</translation>
    </message>
    <message>
        <source>Guessed from the file&apos;s time</source>
        <translation>Deducida de la fecha del archivo</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Palabras clave</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>These results fill in by themselves once it is here.</source>
        <translation>Los resultados aparecerán solos en cuanto llegue.</translation>
    </message>
    <message>
        <source>Waiting for the search model</source>
        <translation>Esperando el modelo de búsqueda</translation>
    </message>
    <message>
        <source>Remove a filter with its ×, or name another.</source>
        <translation>Quita un filtro con su ×, o indica otro.</translation>
    </message>
    <message>
        <source>No photos found</source>
        <translation>No se encontraron fotos</translation>
    </message>
    <message>
        <source>Click the heart on a photo, or select some and press the full stop key.</source>
        <translation>Haz clic en el corazón de una foto, o selecciona varias y pulsa la tecla del punto.</translation>
    </message>
    <message>
        <source>No favourites yet</source>
        <translation>Aún no hay favoritos</translation>
    </message>
    <message>
        <source>No photos</source>
        <translation>No hay fotos</translation>
    </message>
    <message>
        <source>None of the library’s photos shows this person.</source>
        <translation>Esta persona no sale en ninguna foto de la biblioteca.</translation>
    </message>
    <message>
        <source>This album is a saved search. Photos join it when they match.</source>
        <translation>Este álbum es una búsqueda guardada. Las fotos se suman cuando coinciden.</translation>
    </message>
    <message>
        <source>Nothing matches yet</source>
        <translation>Aún no coincide nada</translation>
    </message>
    <message>
        <source>Drag photos onto it in the sidebar, or right-click them and choose Add to album.</source>
        <translation>Arrastra fotos hasta él en la barra lateral, o haz clic derecho en ellas y elige «Añadir a un álbum».</translation>
    </message>
    <message>
        <source>This album is empty</source>
        <translation>Este álbum está vacío</translation>
    </message>
    <message>
        <source>Trips away from home and unusually busy days appear here by themselves. They are found from the dates and places of your photos.</source>
        <translation>Los viajes y los días con más fotos de lo normal aparecen aquí solos. Se deducen de las fechas y los lugares de tus fotos.</translation>
    </message>
    <message>
        <source>No events yet</source>
        <translation>Aún no hay eventos</translation>
    </message>
    <message>
        <source>Looking for events…</source>
        <translation>Buscando eventos…</translation>
    </message>
    <message>
        <source>Opening the library…</source>
        <translation>Abriendo la biblioteca…</translation>
    </message>
    <message>
        <source>Drop a folder of photos here, or choose File › Add a folder.</source>
        <translation>Suelta aquí una carpeta de fotos, o elige Archivo › Añadir una carpeta.</translation>
    </message>
    <message>
        <source>No photos yet</source>
        <translation>Aún no hay fotos</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>Buscando fotos…</translation>
    </message>
    <message>
        <source>They appear here as they are found.</source>
        <translation>Aparecen aquí a medida que se encuentran.</translation>
    </message>
    <message>
        <source>Exporting {photos}…</source>
        <translation>Exportando {photos}…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Exported {some} of {photos} to {name}.</source>
        <translation>Exportación a {name}: {some} de {photos}.</translation>
    </message>
    <message>
        <source>Exported {photos} to {name}.</source>
        <translation>Has exportado {photos} a {name}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} got a new name, to keep the files already there.</source>
        <comment>{n} got a new name, to keep the files already there.</comment>
        <translation>
            <numerusform>{n} archivo recibió otro nombre, para conservar los que ya había.</numerusform>
            <numerusform>{n} archivos recibieron otro nombre, para conservar los que ya había.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Could not read {file} and {n} more.</source>
        <comment>Could not read {file} and {n} more.</comment>
        <translation>
            <numerusform>No se pudo leer {file} ni {n} archivo más.</numerusform>
            <numerusform>No se pudo leer {file} ni {n} archivos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not read {file}.</source>
        <translation>No se pudo leer {file}.</translation>
    </message>
    <message>
        <source>The folder could not be written to: {reason}.</source>
        <translation>No se pudo escribir en la carpeta: {reason}.</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>None of these is the photo, but this one is closest. Show me others.</source>
        <translation>Ninguna es la foto, pero esta es la más parecida. Muéstrame otras.</translation>
    </message>
    <message>
        <source>Matches at {moment}</source>
        <translation>Coincide en {moment}</translation>
    </message>
    <message>
        <source>A favourite</source>
        <translation>Favorita</translation>
    </message>
    <message>
        <source>In an open stack of {count}</source>
        <translation>En una pila abierta de {count}</translation>
    </message>
    <message>
        <source>A stack of {count}</source>
        <translation>Una pila de {count}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} de {total}</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Sin fecha</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>Mejor coincidencia</translation>
    </message>
    <message>
        <source>Weaker matches</source>
        <translation>Coincidencias más débiles</translation>
    </message>
    <message>
        <source>Closest photos</source>
        <translation>Fotos más parecidas</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Where the words alone put the photos</source>
        <translation>Dónde sitúan las fotos las palabras por sí solas</translation>
    </message>
    <message>
        <source>Reshaped</source>
        <translation>Ajustado</translation>
    </message>
    <message>
        <source>Where the whole chat puts them</source>
        <translation>Dónde las sitúa toda la conversación</translation>
    </message>
    <message>
        <source>Closer to the middle fits better. Neighbours look alike.</source>
        <translation>Más al centro, mejor encaja. Las vecinas se parecen.</translation>
    </message>
    <message>
        <source>Your search: {words}</source>
        <translation>Tu búsqueda: {words}</translation>
    </message>
    <message numerus="yes">
        <source>The chat moved it up {n} rank</source>
        <comment>The chat moved it up {n} ranks</comment>
        <translation>
            <numerusform>La conversación la subió {n} puesto</numerusform>
            <numerusform>La conversación la subió {n} puestos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chat moved it down {n} rank</source>
        <comment>The chat moved it down {n} ranks</comment>
        <translation>
            <numerusform>La conversación la bajó {n} puesto</numerusform>
            <numerusform>La conversación la bajó {n} puestos</numerusform>
        </translation>
    </message>
    <message>
        <source>Find similar with changes…</source>
        <translation>Buscar parecidas con cambios…</translation>
    </message>
    <message>
        <source>Show that day</source>
        <translation>Mostrar ese día</translation>
    </message>
    <message>
        <source>Open out stack</source>
        <translation>Desplegar la pila</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar en la carpeta</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy all text</source>
        <translation>Copiar todo el texto</translation>
    </message>
    <message>
        <source>Copy selected text</source>
        <translation>Copiar el texto seleccionado</translation>
    </message>
    <message>
        <source>Fold stack</source>
        <translation>Plegar la pila</translation>
    </message>
    <message>
        <source>Copy {photos}</source>
        <translation>Copiar {photos}</translation>
    </message>
    <message>
        <source>Export {photos}…</source>
        <translation>Exportar {photos}…</translation>
    </message>
    <message>
        <source>its drive is not connected</source>
        <translation>su unidad no está conectada</translation>
    </message>
    <message>
        <source>its picture is in a format that the player does not know</source>
        <translation>el reproductor no conoce el formato de su imagen</translation>
    </message>
    <message>
        <source>a system library is missing</source>
        <translation>falta una biblioteca del sistema</translation>
    </message>
    <message>
        <source>Mute videos</source>
        <translation>Silenciar los vídeos</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Play the Live Photo (Space)</source>
        <translation>Reproducir la Live Photo (Espacio)</translation>
    </message>
    <message>
        <source>Position in the video</source>
        <translation>Posición en el vídeo</translation>
    </message>
    <message>
        <source>Qt&apos;s player could not be loaded ({error})</source>
        <translation>no se pudo cargar el reproductor de Qt ({error})</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pausar (Espacio)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Reproducir (Espacio)</translation>
    </message>
    <message>
        <source>Unmute (M)</source>
        <translation>Activar el sonido (M)</translation>
    </message>
    <message>
        <source>Mute (M)</source>
        <translation>Silenciar (M)</translation>
    </message>
    <message>
        <source>its clip is missing</source>
        <translation>falta su clip</translation>
    </message>
    <message>
        <source>it is no longer a file</source>
        <translation>ya no es un archivo</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Back to the search&apos;s results</source>
        <translation>Volver a los resultados de la búsqueda</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>Relevancia</translation>
    </message>
    <message>
        <source>Results by similarity</source>
        <translation>Resultados por parecido</translation>
    </message>
    <message>
        <source>Save this search as an album</source>
        <translation>Guardar esta búsqueda como álbum</translation>
    </message>
    <message>
        <source>Thumbnail size</source>
        <translation>Tamaño de las miniaturas</translation>
    </message>
    <message>
        <source>in {name}</source>
        <translation>en {name}</translation>
    </message>
    <message>
        <source>searched {done} of {total}</source>
        <translation>se buscó en {done} de {total}</translation>
    </message>
    <message>
        <source>keeps itself current</source>
        <translation>se actualiza solo</translation>
    </message>
    <message numerus="yes">
        <source>{n} photo</source>
        <comment>{n} photos</comment>
        <translation>
            <numerusform>{n} foto</numerusform>
            <numerusform>{n} fotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} event</source>
        <comment>{n} events</comment>
        <translation>
            <numerusform>{n} evento</numerusform>
            <numerusform>{n} eventos</numerusform>
        </translation>
    </message>
    <message>
        <source>Similar photos</source>
        <translation>Fotos parecidas</translation>
    </message>
    <message numerus="yes">
        <source>{n} match</source>
        <comment>{n} matches</comment>
        <translation>
            <numerusform>{n} coincidencia</numerusform>
            <numerusform>{n} coincidencias</numerusform>
        </translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Ninguna coincidencia</translation>
    </message>
    <message>
        <source>{matches} among {total}</source>
        <translation>{matches} entre {total}</translation>
    </message>
    <message numerus="yes">
        <source>{matches} among {n} photo</source>
        <comment>{matches} among {n} photos</comment>
        <translation>
            <numerusform>{matches} en {n} foto</numerusform>
            <numerusform>{matches} entre {n} fotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Narrowed down, {n} photo passed over</source>
        <comment>Narrowed down, {n} photos passed over</comment>
        <translation>
            <numerusform>Acotada, {n} foto descartada</numerusform>
            <numerusform>Acotada, {n} fotos descartadas</numerusform>
        </translation>
    </message>
    <message>
        <source>showing {period}</source>
        <translation>en pantalla: {period}</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Parecido</translation>
    </message>
    <message>
        <source>Square tiles</source>
        <translation>Miniaturas cuadradas</translation>
    </message>
    <message>
        <source>Fold stacks</source>
        <translation>Plegar las pilas</translation>
    </message>
    <message>
        <source>Sort by relevance</source>
        <translation>Ordenar por relevancia</translation>
    </message>
    <message>
        <source>Sort by date</source>
        <translation>Ordenar por fecha</translation>
    </message>
    <message>
        <source>Select an area (Shift+drag)</source>
        <translation>Seleccionar una zona (Mayús+arrastrar)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Fit the map to the photos</source>
        <translation>Ajustar el mapa a las fotos</translation>
    </message>
    <message numerus="yes">
        <source>{n} on the map</source>
        <comment>{n} on the map</comment>
        <translation>
            <numerusform>{n} en el mapa</numerusform>
            <numerusform>{n} en el mapa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} without a position</source>
        <comment>{n} without a position</comment>
        <translation>
            <numerusform>{n} sin ubicación</numerusform>
            <numerusform>{n} sin ubicación</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag over the area to keep</source>
        <translation>Arrastra sobre la zona que quieras</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Save search as album…</source>
        <translation>&amp;Guardar la búsqueda como álbum…</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message numerus="yes">
        <source>Copied {photos}. {n} on a drive that is not connected left out</source>
        <comment>Copied {photos}. {n} on a drive that is not connected left out</comment>
        <translation>
            <numerusform>Has copiado {photos}. Se omitió {n} de una unidad no conectada</numerusform>
            <numerusform>Has copiado {photos}. Se omitieron {n} de una unidad no conectada</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied {photos}</source>
        <translation>Has copiado {photos}</translation>
    </message>
    <message>
        <source>Copied the text</source>
        <translation>Texto copiado</translation>
    </message>
    <message>
        <source>Export {photos} to a folder</source>
        <translation>Exportar {photos} a una carpeta</translation>
    </message>
    <message>
        <source>{album} has no photos to export</source>
        <translation>{album} no tiene fotos que exportar</translation>
    </message>
    <message>
        <source>Choose where to make the folder {name}</source>
        <translation>Elige dónde crear la carpeta {name}</translation>
    </message>
    <message>
        <source>The photo could not be copied: {reason}</source>
        <translation>No se pudo copiar la foto: {reason}</translation>
    </message>
    <message>
        <source>Copied only a small version: {reason}</source>
        <translation>Solo se copió una versión pequeña: {reason}</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiada</translation>
    </message>
    <message>
        <source>No application could open {name}</source>
        <translation>Ninguna aplicación pudo abrir {name}</translation>
    </message>
    <message>
        <source>Use Export for more than {most} photos.</source>
        <translation>Usa «Exportar» para más de {most} fotos.</translation>
    </message>
    <message>
        <source>Connect the drive first: only thumbnails are here.</source>
        <translation>Conecta primero la unidad: aquí solo hay miniaturas.</translation>
    </message>
    <message>
        <source>{name} is no longer there</source>
        <translation>{name} ya no está</translation>
    </message>
    <message>
        <source>Text in the photo</source>
        <translation>Texto de la foto</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Copiar todo</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Closest</source>
        <translation>Más parecida</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Waiting for the photo&apos;s drive…</source>
        <translation>Esperando a la unidad de la foto…</translation>
    </message>
    <message>
        <source>Names on faces (N)</source>
        <translation>Nombres en las caras (N)</translation>
    </message>
    <message>
        <source>Open in the desktop&apos;s player</source>
        <translation>Abrir en el reproductor del sistema</translation>
    </message>
    <message>
        <source>Previous (←)</source>
        <translation>Anterior (←)</translation>
    </message>
    <message>
        <source>Next (→)</source>
        <translation>Siguiente (→)</translation>
    </message>
    <message>
        <source>Details (I)</source>
        <translation>Detalles (I)</translation>
    </message>
    <message>
        <source>Add to favourites (.)</source>
        <translation>Añadir a favoritos (.)</translation>
    </message>
    <message>
        <source>Back to the photos (Esc)</source>
        <translation>Volver a las fotos (Esc)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Alejar (−)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Acercar (+)</translation>
    </message>
    <message>
        <source>Fit to the window (0)</source>
        <translation>Ajustar a la ventana (0)</translation>
    </message>
    <message>
        <source>Photo viewer</source>
        <translation>Visor de fotos</translation>
    </message>
    <message>
        <source>Showing a small copy.</source>
        <translation>Se muestra una copia pequeña.</translation>
    </message>
    <message>
        <source>Offline: {problem}.</source>
        <translation>Sin conexión: {problem}.</translation>
    </message>
    <message>
        <source>The photo could not be read: {problem}.</source>
        <translation>No se pudo leer la foto: {problem}.</translation>
    </message>
    <message>
        <source>This cannot be played here: {reason}.</source>
        <translation>No se puede reproducir aquí: {reason}.</translation>
    </message>
    <message>
        <source>Remove from favourites (.)</source>
        <translation>Quitar de favoritos (.)</translation>
    </message>
    <message>
        <source>Names on faces</source>
        <translation>Nombres en las caras</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>“thatphoto doctor” in a terminal checks the library and the installation.</source>
        <translation>«thatphoto doctor», en un terminal, comprueba la biblioteca y la instalación.</translation>
    </message>
    <message>
        <source>ThatPhoto could not start</source>
        <translation>ThatPhoto no pudo iniciarse</translation>
    </message>
    <message>
        <source>The library needs repair</source>
        <translation>Hay que reparar la biblioteca</translation>
    </message>
    <message>
        <source>ThatPhoto’s index is damaged. Your photos are not affected. Repairing sets the damaged file aside, keeps what can be read from it, and indexes the rest again.</source>
        <translation>El índice de ThatPhoto está dañado. Tus fotos no se ven afectadas. La reparación aparta el archivo dañado, conserva lo que se pueda leer de él y vuelve a indexar el resto.</translation>
    </message>
    <message>
        <source>The cause: {reason}.</source>
        <translation>La causa: {reason}.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Open the library</source>
        <translation>Abrir la biblioteca</translation>
    </message>
    <message>
        <source>Repairing. A large library takes about a minute.</source>
        <translation>Reparando. Una biblioteca grande tarda alrededor de un minuto.</translation>
    </message>
    <message>
        <source>The library is ready</source>
        <translation>La biblioteca está lista</translation>
    </message>
    <message>
        <source>Nothing is wrong with it now.</source>
        <translation>Ya no tiene ningún problema.</translation>
    </message>
    <message>
        <source>The repair did not finish. {reason}</source>
        <translation>La reparación no terminó. {reason}</translation>
    </message>
    <message>
        <source>Look at what photos show, to search by description</source>
        <translation>Ver qué muestran las fotos, para buscar por descripción</translation>
    </message>
    <message>
        <source>Look through videos, to find them by any moment</source>
        <translation>Revisar los vídeos, para buscar cualquier momento</translation>
    </message>
    <message>
        <source>Read the text in photos, to search by their words</source>
        <translation>Leer el texto de las fotos, para buscar sus palabras</translation>
    </message>
    <message>
        <source>Its model is missing</source>
        <translation>Falta su modelo</translation>
    </message>
    <message>
        <source>ThatPhoto backups (*.json *.db);;All files (*)</source>
        <translation>Copias de ThatPhoto (*.json *.db);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Hacer una copia…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>ThatPhoto backup {date}</source>
        <translation>Copia de ThatPhoto {date}</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>Guardar una copia en un archivo</translation>
    </message>
    <message>
        <source>Backed up {favourites}, {albums} and {chats} to {file}.</source>
        <translation>Se guardaron {favourites}, {albums} y {chats} en {file}.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restored {favourites}, {albums} and {chats} from {file}.</source>
        <translation>Se restauraron {favourites}, {albums} y {chats} de {file}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} favourite</source>
        <comment>{n} favourites</comment>
        <translation>
            <numerusform>{n} favorito</numerusform>
            <numerusform>{n} favoritos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} album</source>
        <comment>{n} albums</comment>
        <translation>
            <numerusform>{n} álbum</numerusform>
            <numerusform>{n} álbumes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} conversation</source>
        <comment>{n} conversations</comment>
        <translation>
            <numerusform>{n} conversación</numerusform>
            <numerusform>{n} conversaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Almacenamiento</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove from library</source>
        <translation>Quitar de la biblioteca</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Quitar {name}</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>Forget missing photos</source>
        <translation>Olvidar las fotos que faltan</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Offline. Connect its drive, or say where the folder is now.</source>
        <translation>Desconectada. Conecta su unidad, o indica dónde está ahora la carpeta.</translation>
    </message>
    <message>
        <source>Where is the folder now?</source>
        <translation>¿Dónde está ahora la carpeta?</translation>
    </message>
    <message>
        <source>No folders yet.</source>
        <translation>Aún no hay carpetas.</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Añadir una carpeta…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Ignore patterns</source>
        <translation>Patrones que se ignoran</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>These folders and all inside them are searched. Removing one deletes no files.</source>
        <translation>Se busca en estas carpetas y en todo lo que contienen. Quitar una no borra ningún archivo.</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>Volver a examinar</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Files and folders to leave out, one a line: a name such as Screenshots, a pattern such as *.gif, or the end of a path such as 2019/raw.</source>
        <translation>Archivos y carpetas que se omiten, uno por línea: un nombre como Screenshots, un patrón como *.gif o el final de una ruta como 2019/raw.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Pause indexing while on battery</source>
        <translation>Pausar la indexación al usar la batería</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Analysers</source>
        <translation>Analizadores</translation>
    </message>
    <message>
        <source>Each works one thing out about your photos. Off, it keeps what it has found.</source>
        <translation>Cada uno averigua una cosa sobre tus fotos. Si se desactiva, conserva lo que ha encontrado.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Escritorio</translation>
    </message>
    <message>
        <source>A launcher, and “Find similar with changes” when you right-click a photo in the file manager.</source>
        <translation>Un lanzador, y «Find similar with changes» al hacer clic derecho en una foto en el gestor de archivos.</translation>
    </message>
    <message>
        <source>Remove from the desktop</source>
        <translation>Quitar del escritorio</translation>
    </message>
    <message>
        <source>Add to the desktop</source>
        <translation>Añadir al escritorio</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>A Hugging Face repository, or a folder</source>
        <translation>Un repositorio de Hugging Face, o una carpeta</translation>
    </message>
    <message>
        <source>Other search model</source>
        <translation>Otro modelo de búsqueda</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Indexing with it in the background. Until then, searches use the old one.</source>
        <translation>Se está indexando con él en segundo plano. Hasta entonces, las búsquedas usan el anterior.</translation>
    </message>
    <message>
        <source>It is downloaded, then every photo is indexed again. Search works meanwhile.</source>
        <translation>Se descarga y luego se vuelven a indexar todas las fotos. Mientras tanto, puedes buscar.</translation>
    </message>
    <message>
        <source>{model} is in use.</source>
        <translation>Se está usando {model}.</translation>
    </message>
    <message>
        <source>A GGUF file</source>
        <translation>Un archivo GGUF</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Projector…</source>
        <translation>Proyector…</translation>
    </message>
    <message>
        <source>Without its projector (mmproj) file, this model cannot see photos.</source>
        <translation>Sin su archivo de proyector (mmproj), este modelo no puede ver fotos.</translation>
    </message>
    <message>
        <source>Choose a language model</source>
        <translation>Elige un modelo de lenguaje</translation>
    </message>
    <message>
        <source>Choose the model’s projector</source>
        <translation>Elige el proyector del modelo</translation>
    </message>
    <message>
        <source>A graphics card, if there is one</source>
        <translation>Una tarjeta gráfica, si la hay</translation>
    </message>
    <message>
        <source>The processor only</source>
        <translation>Solo el procesador</translation>
    </message>
    <message>
        <source>Search model</source>
        <translation>Modelo de búsqueda</translation>
    </message>
    <message>
        <source>Compares words with photos.</source>
        <translation>Compara palabras con fotos.</translation>
    </message>
    <message>
        <source>Indexing photos</source>
        <translation>Indexar fotos</translation>
    </message>
    <message>
        <source>Reading descriptions</source>
        <translation>Leer descripciones</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>Modelo de lenguaje</translation>
    </message>
    <message>
        <source>Ranking photos (CAST)</source>
        <translation>Ordenar fotos (CAST)</translation>
    </message>
    <message>
        <source>Finding faces</source>
        <translation>Buscar caras</translation>
    </message>
    <message>
        <source>Reading text in photos</source>
        <translation>Leer el texto de las fotos</translation>
    </message>
    <message>
        <source>The graphics card is out of memory.</source>
        <translation>La tarjeta gráfica se ha quedado sin memoria.</translation>
    </message>
    <message>
        <source>The graphics card or its driver is too old.</source>
        <translation>La tarjeta gráfica o su controlador son demasiado antiguos.</translation>
    </message>
    <message>
        <source>The graphics card cannot do all that is needed.</source>
        <translation>La tarjeta gráfica no puede hacer todo lo necesario.</translation>
    </message>
    <message>
        <source>The chosen graphics card is not available.</source>
        <translation>La tarjeta gráfica elegida no está disponible.</translation>
    </message>
    <message>
        <source>The graphics card has failed.</source>
        <translation>La tarjeta gráfica ha fallado.</translation>
    </message>
    <message>
        <source>The processor has taken over. Nothing is lost.</source>
        <translation>El procesador ha tomado el relevo. No se pierde nada.</translation>
    </message>
    <message>
        <source>Has not run yet</source>
        <translation>Aún no se ha ejecutado</translation>
    </message>
    <message>
        <source>Graphics card ({make})</source>
        <translation>Tarjeta gráfica ({make})</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Procesador</translation>
    </message>
    <message>
        <source>Follows the conversation.</source>
        <translation>Sigue la conversación.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>--device or THATPHOTO_DEVICE decides for this run.</source>
        <translation>En esta ejecución decide --device o THATPHOTO_DEVICE.</translation>
    </message>
    <message>
        <source>For a graphics card, run “thatphoto doctor”.</source>
        <translation>Para usar una tarjeta gráfica, ejecuta «thatphoto doctor».</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Face model</source>
        <translation>Modelo de caras</translation>
    </message>
    <message>
        <source>With another model, all faces are found again. Names are kept.</source>
        <translation>Con otro modelo, se vuelven a buscar todas las caras. Los nombres se conservan.</translation>
    </message>
    <message>
        <source>Erases every face and name from the library, and turns finding faces off.</source>
        <translation>Borra todas las caras y los nombres de la biblioteca, y desactiva la detección de caras.</translation>
    </message>
    <message>
        <source>The model in {folder} is in use.</source>
        <translation>Se está usando el modelo de {folder}.</translation>
    </message>
    <message>
        <source>The default model is in use.</source>
        <translation>Se está usando el modelo predeterminado.</translation>
    </message>
    <message>
        <source>Use the default</source>
        <translation>Usar el predeterminado</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Eliminar todas…</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Eliminar todas</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Favourites, albums, people’s names and conversations, without the photos. Restoring merges a backup into what is here.</source>
        <translation>Favoritos, álbumes, nombres de personas y conversaciones, sin las fotos. Al restaurar, la copia se combina con lo que ya hay.</translation>
    </message>
    <message>
        <source>Disk use</source>
        <translation>Uso del disco</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>{size} in all. Your photos stay where they are, and are not counted.</source>
        <translation>{size} en total. Tus fotos se quedan donde están y no se cuentan.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Show {path}</source>
        <translation>Mostrar {path}</translation>
    </message>
    <message numerus="yes">
        <source>{n} conversation saved</source>
        <comment>{n} conversations saved</comment>
        <translation>
            <numerusform>{n} conversación guardada</numerusform>
            <numerusform>{n} conversaciones guardadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>Archivos omitidos</translation>
    </message>
    <message>
        <source>These are left out of searches, and tried again when they change.</source>
        <translation>No se incluyen en las búsquedas, y se vuelven a intentar cuando cambian.</translation>
    </message>
    <message>
        <source>Nothing was skipped. Files that cannot be read are listed here, with the reason.</source>
        <translation>No se omitió nada. Los archivos que no se pueden leer aparecen aquí, con el motivo.</translation>
    </message>
    <message>
        <source>Another ThatPhoto process is indexing</source>
        <translation>Otro proceso de ThatPhoto está indexando</translation>
    </message>
    <message>
        <source>Looking for photos</source>
        <translation>Buscando fotos</translation>
    </message>
    <message>
        <source>Reading photos</source>
        <translation>Leyendo fotos</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>Indexando</translation>
    </message>
    <message>
        <source>Speeding up searches</source>
        <translation>Acelerando las búsquedas</translation>
    </message>
    <message>
        <source>Indexing videos</source>
        <translation>Indexando vídeos</translation>
    </message>
    <message>
        <source>Looking for faces</source>
        <translation>Buscando caras</translation>
    </message>
    <message>
        <source>Reading text</source>
        <translation>Leyendo texto</translation>
    </message>
    <message>
        <source>Look for changes now</source>
        <translation>Buscar cambios ahora</translation>
    </message>
    <message>
        <source>Resume indexing</source>
        <translation>Reanudar la indexación</translation>
    </message>
    <message>
        <source>Pause indexing</source>
        <translation>Pausar la indexación</translation>
    </message>
    <message numerus="yes">
        <source>{n} skipped file</source>
        <comment>{n} skipped files</comment>
        <translation>
            <numerusform>{n} archivo omitido</numerusform>
            <numerusform>{n} archivos omitidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused until the computer is plugged in</source>
        <translation>En pausa hasta que se enchufe el equipo</translation>
    </message>
    <message>
        <source>Indexing with the new model</source>
        <translation>Indexando con el modelo nuevo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} de {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} found</source>
        <comment>{n} found</comment>
        <translation>
            <numerusform>{n} encontrada</numerusform>
            <numerusform>{n} encontradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} not indexed yet</source>
        <comment>{n} not indexed yet</comment>
        <translation>
            <numerusform>{n} sin indexar</numerusform>
            <numerusform>{n} sin indexar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} offline</source>
        <comment>{n} offline</comment>
        <translation>
            <numerusform>{n} sin conexión</numerusform>
            <numerusform>{n} sin conexión</numerusform>
        </translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>al día</translation>
    </message>
    <message>
        <source>Drop a folder of photos here</source>
        <translation>Suelta aquí una carpeta de fotos</translation>
    </message>
    <message>
        <source>Find that photo</source>
        <translation>Encuentra esa foto</translation>
    </message>
    <message>
        <source>Describe it in your own words, and keep talking until it turns up.</source>
        <translation>Descríbela con tus palabras y sigue hablando hasta que aparezca.</translation>
    </message>
    <message>
        <source>Your photos are never changed, and never leave this computer.</source>
        <translation>Tus fotos nunca se modifican ni salen de este equipo.</translation>
    </message>
    <message>
        <source>Drop a folder to add it, or a photo to find others like it</source>
        <translation>Suelta una carpeta para añadirla, o una foto para buscar otras parecidas</translation>
    </message>
    <message>
        <source>Unnamed person</source>
        <translation>Persona sin nombre</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>«{name}»</translation>
    </message>
    <message numerus="yes">
        <source>{n} video</source>
        <comment>{n} videos</comment>
        <translation>
            <numerusform>{n} vídeo</numerusform>
            <numerusform>{n} vídeos</numerusform>
        </translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} y {last}</translation>
    </message>
    <message>
        <source>Video, {duration}</source>
        <translation>Vídeo, {duration}</translation>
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
        <translation>{done} de {total}</translation>
    </message>
    <message>
        <source>less than a minute left</source>
        <translation>queda menos de un minuto</translation>
    </message>
    <message>
        <source>about {minutes} min left</source>
        <translation>aprox. {minutes} min más</translation>
    </message>
    <message>
        <source>about {hours} h left</source>
        <translation>aprox. {hours} h más</translation>
    </message>
    <message>
        <source>about {hours} h {minutes} min left</source>
        <translation>aprox. {hours} h {minutes} min más</translation>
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
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>dddd, d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>date format: from, within a year</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format: until, within a year</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>d</source>
        <comment>date format: from, within a month</comment>
        <translation>d</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format: until, within a month</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} al {last}</translation>
    </message>
    <message>
        <source>{place}, {date}</source>
        <translation>{place}, {date}</translation>
    </message>
    <message>
        <source>Yesterday, {time}</source>
        <translation>Ayer, {time}</translation>
    </message>
    <message>
        <source>Today, {time}</source>
        <translation>Hoy, {time}</translation>
    </message>
    <message>
        <source>yyyy</source>
        <comment>date format</comment>
        <translation>yyyy</translation>
    </message>
    <message>
        <source>{date} (guessed)</source>
        <translation>{date} (estimada)</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>date format</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>about {date}</source>
        <translation>hacia el {date}</translation>
    </message>
    <message>
        <source>On a drive that is not connected</source>
        <translation>En una unidad que no está conectada</translation>
    </message>
    <message>
        <source>Something went wrong: {kind}: {error}</source>
        <translation>Algo salió mal: {kind}: {error}</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>Calibrating the encoder</source>
        <translation>Calibrando el modelo de búsqueda</translation>
    </message>
    <message>
        <source>Preparing the encoder for this machine</source>
        <translation>Preparando el modelo de búsqueda para este equipo</translation>
    </message>
    <message>
        <source>Converting the language model</source>
        <translation>Convirtiendo el modelo de lenguaje</translation>
    </message>
    <message>
        <source>Looking up {model}</source>
        <translation>Buscando {model}</translation>
    </message>
    <message>
        <source>CLIP ViT-B/32, English, faster and less accurate</source>
        <translation>CLIP ViT-B/32, inglés, más rápido y menos preciso</translation>
    </message>
    <message>
        <source>BLIP, English</source>
        <translation>BLIP, inglés</translation>
    </message>
    <message>
        <source>OpenCLIP ViT-B/32, English</source>
        <translation>OpenCLIP ViT-B/32, inglés</translation>
    </message>
    <message>
        <source>Follow-ups are searched without CAST, because {reason}.</source>
        <translation>Los mensajes siguientes se buscan sin CAST, porque {reason}.</translation>
    </message>
    <message>
        <source>{model} has no weights for it; `thatphoto train cast --from-library` makes some</source>
        <translation>{model} no tiene pesos para ello; `thatphoto train cast --from-library` los crea</translation>
    </message>
    <message>
        <source>the model folder {folder} does not exist</source>
        <translation>la carpeta del modelo {folder} no existe</translation>
    </message>
    <message>
        <source>{path} is not a GGUF file</source>
        <translation>{path} no es un archivo GGUF</translation>
    </message>
    <message>
        <source>The face model&apos;s file {name} is not in {folder}.</source>
        <translation>El archivo {name} del modelo de caras no está en {folder}.</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Dates, places and vectors</source>
        <translation>Fechas, lugares y vectores</translation>
    </message>
    <message>
        <source>Unused vectors</source>
        <translation>Vectores sin usar</translation>
    </message>
    <message>
        <source>Kept for going back to {model}</source>
        <translation>Se conservan para volver a {model}</translation>
    </message>
    <message>
        <source>Albums and conversations</source>
        <translation>Álbumes y conversaciones</translation>
    </message>
    <message>
        <source>With favourites, and dated copies</source>
        <translation>Con los favoritos y copias fechadas</translation>
    </message>
    <message>
        <source>Thumbnails and caches</source>
        <translation>Miniaturas y cachés</translation>
    </message>
    <message>
        <source>Made again if they are deleted</source>
        <translation>Se vuelven a crear si se eliminan</translation>
    </message>
    <message>
        <source>Pasted pictures</source>
        <translation>Imágenes pegadas</translation>
    </message>
    <message>
        <source>Deleted with their conversations</source>
        <translation>Se eliminan con sus conversaciones</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>From before an upgrade or a repair</source>
        <translation>De antes de una actualización o una reparación</translation>
    </message>
    <message>
        <source>Model in use, shared by all your libraries</source>
        <translation>Modelo en uso, común a todas tus bibliotecas</translation>
    </message>
    <message>
        <source>Model, shared by all your libraries</source>
        <translation>Modelo, común a todas tus bibliotecas</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>el archivo está incompleto</translation>
    </message>
    <message>
        <source>the file no longer exists</source>
        <translation>el archivo ya no existe</translation>
    </message>
    <message>
        <source>the image is damaged or of an unsupported kind</source>
        <translation>la imagen está dañada o es de un tipo no admitido</translation>
    </message>
    <message>
        <source>not an image, or an unsupported format</source>
        <translation>no es una imagen, o su formato no se admite</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>the drive does not answer</source>
        <translation>la unidad no responde</translation>
    </message>
    <message>
        <source>too large: more than {count} megapixels</source>
        <translation>demasiado grande: más de {count} megapíxeles</translation>
    </message>
    <message>
        <source>too large: more than {count} GB</source>
        <translation>demasiado grande: más de {count} GB</translation>
    </message>
    <message>
        <source>too large for this computer&apos;s memory</source>
        <translation>demasiado grande para la memoria de este equipo</translation>
    </message>
    <message>
        <source>an album needs a name</source>
        <translation>un álbum necesita un nombre</translation>
    </message>
    <message>
        <source>there is already an album called “{name}”</source>
        <translation>ya hay un álbum llamado «{name}»</translation>
    </message>
    <message>
        <source>there is already an event called “{name}”</source>
        <translation>ya hay un evento llamado «{name}»</translation>
    </message>
    <message>
        <source>the album “{name}” has been deleted</source>
        <translation>el álbum «{name}» se ha eliminado</translation>
    </message>
    <message>
        <source>the event “{name}” is no longer in the library</source>
        <translation>el evento «{name}» ya no está en la biblioteca</translation>
    </message>
    <message>
        <source>{count} more countries</source>
        <translation>{count} países más</translation>
    </message>
    <message>
        <source>that person is no longer in the library</source>
        <translation>esa persona ya no está en la biblioteca</translation>
    </message>
    <message>
        <source>that face is no longer in the library</source>
        <translation>esa cara ya no está en la biblioteca</translation>
    </message>
    <message>
        <source>those are already the same person</source>
        <translation>ya son la misma persona</translation>
    </message>
    <message>
        <source>cannot use the photo {file}: {reason}</source>
        <translation>no se puede usar la foto {file}: {reason}</translation>
    </message>
    <message>
        <source>cannot make the folder {folder}: {reason}</source>
        <translation>no se puede crear la carpeta {folder}: {reason}</translation>
    </message>
    <message>
        <source>cannot restore {file}: {reason}. Nothing was changed</source>
        <translation>no se puede restaurar {file}: {reason}. No se cambió nada</translation>
    </message>
    <message>
        <source>cannot write {file}: {reason}</source>
        <translation>no se puede escribir {file}: {reason}</translation>
    </message>
    <message>
        <source>{path} exists and is not a backup; choose another name</source>
        <translation>{path} ya existe y no es una copia de seguridad; elige otro nombre</translation>
    </message>
    <message>
        <source>this library has nothing to back up, so {path} was left as it is</source>
        <translation>esta biblioteca no tiene nada que copiar, así que {path} quedó como estaba</translation>
    </message>
    <message>
        <source>{new} does not hold the photos of {old}</source>
        <translation>{new} no contiene las fotos de {old}</translation>
    </message>
    <message>
        <source>{path} is not a folder</source>
        <translation>{path} no es una carpeta</translation>
    </message>
    <message>
        <source>{path} does not exist</source>
        <translation>{path} no existe</translation>
    </message>
    <message>
        <source>Recovered folders: {folders}; photos: {photos}; vectors: {vectors}; conversations: {conversations}. {reason}. The damaged database is in {path}.</source>
        <translation>Carpetas recuperadas: {folders}; fotos: {photos}; vectores: {vectors}; conversaciones: {conversations}. {reason}. La base de datos dañada está en {path}.</translation>
    </message>
    <message>
        <source>Indexing restores the rest</source>
        <translation>La indexación recupera el resto</translation>
    </message>
    <message>
        <source>Add your folders again</source>
        <translation>Vuelve a añadir tus carpetas</translation>
    </message>
    <message>
        <source>Message box</source>
        <translation>Cuadro de mensaje</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>keys</comment>
        <translation>Intro</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Nueva línea</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <comment>keys</comment>
        <translation>Mayús+Intro</translation>
    </message>
    <message>
        <source>Take back the example photos</source>
        <translation>Quitar las fotos de ejemplo</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>keys</comment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>keys</comment>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Arrows, Page Up, Page Down, Home, End</source>
        <comment>keys</comment>
        <translation>Flechas, Re Pág, Av Pág, Inicio, Fin</translation>
    </message>
    <message>
        <source>Select more</source>
        <translation>Seleccionar más</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <comment>keys</comment>
        <translation>Mayús+flechas</translation>
    </message>
    <message>
        <source>Move without selecting</source>
        <translation>Moverse sin seleccionar</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <comment>keys</comment>
        <translation>Ctrl+flechas</translation>
    </message>
    <message>
        <source>Add or remove</source>
        <translation>Añadir o quitar</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <comment>keys</comment>
        <translation>Ctrl+Espacio</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <comment>keys</comment>
        <translation>Intro, Espacio</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Menu, Shift+F10</source>
        <comment>keys</comment>
        <translation>Menú, Mayús+F10</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>Visor</translation>
    </message>
    <message>
        <source>Previous and next</source>
        <translation>Anterior y siguiente</translation>
    </message>
    <message>
        <source>← →</source>
        <comment>keys</comment>
        <translation>← →</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, fit</source>
        <translation>Acercar, alejar, ajustar</translation>
    </message>
    <message>
        <source>+ − 0</source>
        <comment>keys</comment>
        <translation>+ − 0</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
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
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Space, K</source>
        <comment>keys</comment>
        <translation>Espacio, K</translation>
    </message>
    <message>
        <source>Five seconds back, forward</source>
        <translation>Cinco segundos atrás, adelante</translation>
    </message>
    <message>
        <source>J, L</source>
        <comment>keys</comment>
        <translation>J, L</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>M</source>
        <comment>keys</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>Select all the text</source>
        <translation>Seleccionar todo el texto</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <comment>keys</comment>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Barra lateral</translation>
    </message>
    <message>
        <source>Delete the album</source>
        <translation>Eliminar el álbum</translation>
    </message>
    <message>
        <source>Back to the message box</source>
        <translation>Volver al cuadro de mensaje</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Space, Shift+arrows</source>
        <comment>keys</comment>
        <translation>Espacio, Mayús+flechas</translation>
    </message>
    <message>
        <source>F2</source>
        <comment>keys</comment>
        <translation>F2</translation>
    </message>
    <message>
        <source>Hide the person, or take out the face</source>
        <translation>Ocultar a la persona, o quitar la cara</translation>
    </message>
    <message>
        <source>Select nothing, or go back</source>
        <translation>No seleccionar nada, o volver</translation>
    </message>
    <message>
        <source>Remove the photo</source>
        <translation>Quitar la foto</translation>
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
        <translation>Mapa de dónde se tomaron las fotos</translation>
    </message>
    <message>
        <source>← → ↑ ↓</source>
        <comment>keys</comment>
        <translation>← → ↑ ↓</translation>
    </message>
    <message>
        <source>Keep to the area in view</source>
        <translation>Limitar a la zona visible</translation>
    </message>
    <message>
        <source>Downloading {model}</source>
        <translation>Descargando {model}</translation>
    </message>
    <message>
        <source>Checking {model}</source>
        <translation>Comprobando {model}</translation>
    </message>
    <message>
        <source>Waiting for another ThatPhoto to get {model}</source>
        <translation>Esperando a que otro ThatPhoto obtenga {model}</translation>
    </message>
    <message>
        <source>SigLIP 2, multilingual, 1.4 GB on disk</source>
        <translation>SigLIP 2, multilingüe, 1,4 GB en disco</translation>
    </message>
    <message>
        <source>SmolVLM-500M with our adapters, 0.6 GB on disk</source>
        <translation>SmolVLM-500M con nuestros adaptadores, 0,6 GB en disco</translation>
    </message>
    <message>
        <source>could not download {model}: there is no connection to {host} ({cause}). Check the network.</source>
        <translation>no se pudo descargar {model}: no hay conexión con {host} ({cause}). Comprueba la red.</translation>
    </message>
    <message>
        <source>could not download {model}: {host} is out of service (HTTP {status})</source>
        <translation>no se pudo descargar {model}: {host} está fuera de servicio (HTTP {status})</translation>
    </message>
    <message>
        <source>could not download {model}: {host} has no such model, or refuses it (HTTP {status})</source>
        <translation>no se pudo descargar {model}: {host} no tiene ese modelo o lo deniega (HTTP {status})</translation>
    </message>
    <message>
        <source>could not download {model}: HF_HUB_OFFLINE is set, which forbids downloads</source>
        <translation>no se pudo descargar {model}: HF_HUB_OFFLINE está definida y prohíbe las descargas</translation>
    </message>
    <message>
        <source>could not download {model}: {file} arrived damaged, with a wrong checksum. Try again.</source>
        <translation>no se pudo descargar {model}: {file} llegó dañado, con una suma de verificación errónea. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>the disk is too full for {model}, which needs {size} MB more in {folder}. Make room, or set THATPHOTO_MODELS to a folder on another disk.</source>
        <translation>el disco está demasiado lleno para {model}, que necesita {size} MB más en {folder}. Libera espacio o indica en THATPHOTO_MODELS una carpeta de otro disco.</translation>
    </message>
    <message>
        <source>cannot write to {folder}: {reason}</source>
        <translation>no se puede escribir en {folder}: {reason}</translation>
    </message>
</context>
</TS>

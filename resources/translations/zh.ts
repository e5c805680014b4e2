<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh">
<context>
    <name>window</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Rename album</source>
        <translation>重命名相册(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export album…</source>
        <translation>导出相册(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete album</source>
        <translation>删除相册(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;New album…</source>
        <translation>新建相册(&amp;N)…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>The library’s index is damaged</source>
        <translation>图库的索引已损坏</translation>
    </message>
    <message>
        <source>Your photos are not affected. Nothing is saved until it is repaired.</source>
        <translation>你的照片不受影响。修复之前不会保存任何内容。</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>{doing} · {done} of {total}</source>
        <translation>{doing} · {done} / {total}</translation>
    </message>
    <message>
        <source>This is needed once. Meanwhile you can browse, and search by date, place or folder.</source>
        <translation>只需进行一次。在此期间可以浏览，也可以按日期、地点或文件夹搜索。</translation>
    </message>
    <message>
        <source>The download goes on by itself when the connection is back.</source>
        <translation>连接恢复后会自动继续下载。</translation>
    </message>
    <message>
        <source>Search works, but follows the conversation less well without the language model</source>
        <translation>搜索仍可使用，但缺少语言模型时对上下文的理解会差一些</translation>
    </message>
    <message>
        <source>The search model could not be set up</source>
        <translation>无法安装搜索模型</translation>
    </message>
    <message>
        <source>You can still browse, and search by date, place or folder.</source>
        <translation>仍然可以浏览，也可以按日期、地点或文件夹搜索。</translation>
    </message>
    <message>
        <source>Searching works without it. It makes follow-ups more exact.</source>
        <translation>没有它也能搜索。它能让后续追问更准确。</translation>
    </message>
    <message>
        <source>This is needed once. After that, everything works offline.</source>
        <translation>只需进行一次，之后全部功能都可离线使用。</translation>
    </message>
    <message>
        <source>Side&amp;bar</source>
        <translation>侧边栏(&amp;B)</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>最新的在前</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>最早的在前</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>最佳的在前</translation>
    </message>
    <message>
        <source>Your answer: these photos rank higher, and none is left out</source>
        <translation>你的回答：这些照片排名更靠前，不会排除任何照片</translation>
    </message>
    <message>
        <source>Remove “{text}”</source>
        <translation>移除“{text}”</translation>
    </message>
    <message>
        <source>Like this</source>
        <translation>像这张</translation>
    </message>
    <message>
        <source>Not like this</source>
        <translation>不像这张</translation>
    </message>
    <message>
        <source>Prefer {label}</source>
        <translation>优先：{label}</translation>
    </message>
    <message>
        <source>These photos rank higher, and the others are kept</source>
        <translation>这些照片排名更靠前，其他照片仍会保留</translation>
    </message>
    <message>
        <source>Maybe {label}</source>
        <translation>可能：{label}</translation>
    </message>
    <message>
        <source>A guess: these photos rank higher, and none is left out</source>
        <translation>这是推测：这些照片排名更靠前，不会排除任何照片</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Add a detail, or ask me</source>
        <translation>补充细节，或向我提问</translation>
    </message>
    <message>
        <source>Describe a photo, or ask me</source>
        <translation>描述一张照片，或向我提问</translation>
    </message>
    <message>
        <source>Like this, but…</source>
        <translation>像这张，但是…</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter the conversations</source>
        <translation>筛选对话</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>No conversation has those words.</source>
        <translation>没有包含这些词的对话。</translation>
    </message>
    <message>
        <source>No conversations yet. Each search is kept here, on this computer.</source>
        <translation>还没有对话。每次搜索都会保存在这里，只存于这台电脑。</translation>
    </message>
    <message numerus="yes">
        <source>{n} conversation deleted</source>
        <comment>{n} conversations deleted</comment>
        <translation>
            <numerusform>已删除 {n} 段对话</numerusform>
        </translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Which photo are you thinking of?</source>
        <translation>你在想哪张照片？</translation>
    </message>
    <message>
        <source>Say what you remember: what is in it, when, or where. Then add details until it turns up. You can also ask, such as when or where it was, or drop a photo here to find others like it.</source>
        <translation>说说你记得的：里面有什么、什么时候、在哪里。然后不断补充细节，直到找到它。你也可以提问，比如拍摄的时间或地点，或者把照片拖到这里查找相似的照片。</translation>
    </message>
    <message>
        <source>Reopen “{title}”</source>
        <translation>重新打开“{title}”</translation>
    </message>
    <message>
        <source>New search</source>
        <translation>新搜索</translation>
    </message>
    <message>
        <source>Show albums</source>
        <translation>显示相册</translation>
    </message>
    <message>
        <source>Your next message continues from the highlighted turn and replaces the later ones.</source>
        <translation>你的下一条消息将从高亮的这一轮继续，并取代之后的内容。</translation>
    </message>
    <message>
        <source>The conversation was not saved. {reason}</source>
        <translation>对话未保存。{reason}</translation>
    </message>
    <message>
        <source>Description searched</source>
        <translation>所搜索的描述</translation>
    </message>
    <message>
        <source>Any subject</source>
        <translation>任意主题</translation>
    </message>
    <message>
        <source>Edit the description</source>
        <translation>编辑描述</translation>
    </message>
    <message>
        <source>Take back this step</source>
        <translation>撤销这一步</translation>
    </message>
    <message>
        <source>Or move the pointer over the photo that is most like it, and click Closest.</source>
        <translation>或者把指针移到最像的那张照片上，点击“最接近”。</translation>
    </message>
    <message>
        <source>This one is closest</source>
        <translation>这张最接近</translation>
    </message>
    <message>
        <source>This one is not closest after all</source>
        <translation>这张其实不是最接近的</translation>
    </message>
    <message>
        <source>Selected an area on the map</source>
        <translation>在地图上选择了一个区域</translation>
    </message>
    <message>
        <source>Opened “{name}”</source>
        <translation>打开了“{name}”</translation>
    </message>
    <message>
        <source>Edited the description</source>
        <translation>编辑了描述</translation>
    </message>
    <message>
        <source>Back to the best match first</source>
        <translation>恢复为最佳匹配在前</translation>
    </message>
    <message>
        <source>Less like this</source>
        <translation>少一些这样的</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>查找相似照片</translation>
    </message>
    <message>
        <source>More like this</source>
        <translation>多一些这样的</translation>
    </message>
    <message>
        <source>Removed “{name}”</source>
        <translation>移除了“{name}”</translation>
    </message>
    <message>
        <source>In the photo</source>
        <translation>照片内容</translation>
    </message>
    <message>
        <source>Describing the photo…</source>
        <translation>正在描述照片…</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>Working out the change…</source>
        <translation>正在理解改动…</translation>
    </message>
    <message>
        <source>Second thoughts</source>
        <translation>再次思考</translation>
    </message>
    <message>
        <source>Checking what to keep…</source>
        <translation>正在确认要保留什么…</translation>
    </message>
    <message>
        <source>Looking for</source>
        <translation>要找的是</translation>
    </message>
    <message>
        <source>Describing the result…</source>
        <translation>正在描述结果…</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Not used for these results</source>
        <translation>未用于这些结果</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Made the album {album}</source>
        <translation>已创建相册{album}</translation>
    </message>
    <message numerus="yes">
        <source>Made the album {album} with {n} photo</source>
        <comment>Made the album {album} with {n} photos</comment>
        <translation>
            <numerusform>已创建相册{album}，含 {n} 张照片</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the album {album}, which keeps itself current</source>
        <translation>已创建相册{album}，它会自动更新</translation>
    </message>
    <message numerus="yes">
        <source>Added {n} photo to {name}</source>
        <comment>Added {n} photos to {name}</comment>
        <translation>
            <numerusform>已将 {n} 张照片添加到{name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} photo out of {name}</source>
        <comment>Took {n} photos out of {name}</comment>
        <translation>
            <numerusform>已从{name}中移除 {n} 张照片</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted {album}. Its photos stay in the library.</source>
        <translation>已删除{album}。其中的照片仍保留在图库中。</translation>
    </message>
    <message>
        <source>{album} is back</source>
        <translation>已恢复{album}</translation>
    </message>
    <message>
        <source>Renamed {old} to {new}</source>
        <translation>已将{old}重命名为{new}</translation>
    </message>
    <message>
        <source>Renamed {old} by its place and date</source>
        <translation>已按地点和日期重命名{old}</translation>
    </message>
    <message>
        <source>It is {name} again</source>
        <translation>名称已恢复为{name}</translation>
    </message>
    <message>
        <source>The favourites were not changed. {reason}</source>
        <translation>收藏未更改。{reason}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Make album</source>
        <translation>创建相册</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>It will hold {n} photo. No file is copied or moved.</source>
        <comment>It will hold {n} photos. No file is copied or moved.</comment>
        <translation>
            <numerusform>相册将包含 {n} 张照片。不会复制或移动任何文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>An album gathers photos without copying or moving their files.</source>
        <translation>相册只是汇集照片，不会复制或移动文件。</translation>
    </message>
    <message>
        <source>New album</source>
        <translation>新建相册</translation>
    </message>
    <message>
        <source>It keeps itself current: new photos that match this search join it.</source>
        <translation>它会自动更新：符合此搜索的新照片会自动加入。</translation>
    </message>
    <message>
        <source>Save as album</source>
        <translation>保存为相册</translation>
    </message>
    <message>
        <source>Leave it empty to name it by its place and date.</source>
        <translation>留空则按地点和日期命名。</translation>
    </message>
    <message>
        <source>Rename event</source>
        <translation>重命名事件</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Take out of the album</source>
        <translation>从相册中移除</translation>
    </message>
    <message>
        <source>Add to album</source>
        <translation>添加到相册</translation>
    </message>
    <message>
        <source>Remove from favourites</source>
        <translation>取消收藏</translation>
    </message>
    <message>
        <source>Add to favourites</source>
        <translation>添加到收藏</translation>
    </message>
    <message>
        <source>Remove from the tray</source>
        <translation>从暂存区移除</translation>
    </message>
    <message>
        <source>Add to the tray</source>
        <translation>添加到暂存区</translation>
    </message>
    <message>
        <source>New album…</source>
        <translation>新建相册…</translation>
    </message>
    <message>
        <source>The tray holds up to {most} photos. An album holds more.</source>
        <translation>暂存区最多可放 {most} 张照片。相册可以容纳更多。</translation>
    </message>
    <message>
        <source>People, events, favourites and albums</source>
        <translation>人物、事件、收藏和相册</translation>
    </message>
    <message>
        <source>Keeps itself current: {search}</source>
        <translation>自动更新：{search}</translation>
    </message>
    <message>
        <source>Albums</source>
        <translation>相册</translation>
    </message>
    <message>
        <source>The album&apos;s name</source>
        <translation>相册名称</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Hide the sidebar</source>
        <translation>隐藏侧边栏</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>图库</translation>
    </message>
    <message>
        <source>All photos</source>
        <translation>所有照片</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Delete album</source>
        <translation>删除相册</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Drop photos here to gather them across searches</source>
        <translation>把照片拖到这里，汇集多次搜索的结果</translation>
    </message>
    <message>
        <source>Make an album of the tray</source>
        <translation>用暂存区创建相册</translation>
    </message>
    <message>
        <source>Export the tray</source>
        <translation>导出暂存区</translation>
    </message>
    <message>
        <source>Clear the tray</source>
        <translation>清空暂存区</translation>
    </message>
    <message>
        <source>Make album…</source>
        <translation>创建相册…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Photos in the tray</source>
        <translation>暂存区中的照片</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>暂存区</translation>
    </message>
    <message>
        <source>Choose a folder of photos</source>
        <translation>选择照片文件夹</translation>
    </message>
    <message>
        <source>Photos and videos ({patterns});;All files (*)</source>
        <translation>照片和视频 ({patterns});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a photo</source>
        <translation>选择照片</translation>
    </message>
    <message>
        <source>GGUF files (*.gguf)</source>
        <translation>GGUF 文件 (*.gguf)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Version {number} · MIT licence</source>
        <translation>版本 {number} · MIT 许可证</translation>
    </message>
    <message>
        <source>Find a photo by chatting about it, offline.</source>
        <translation>聊一聊就能找到照片，全程离线。</translation>
    </message>
    <message>
        <source>About ThatPhoto</source>
        <translation>关于 ThatPhoto</translation>
    </message>
    <message>
        <source>Full stop (.)</source>
        <translation>句点 (.)</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>图片 {number}</translation>
    </message>
    <message>
        <source>the picture could not be kept: {reason}</source>
        <translation>无法保存图片：{reason}</translation>
    </message>
    <message>
        <source>the picture could not be read</source>
        <translation>无法读取图片</translation>
    </message>
    <message>
        <source>Waiting for the drive of {name}…</source>
        <translation>正在等待 {name} 所在的驱动器…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;About ThatPhoto</source>
        <translation>关于 ThatPhoto(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New search</source>
        <translation>新搜索(&amp;N)</translation>
    </message>
    <message>
        <source>Search with a &amp;photo…</source>
        <translation>以图搜图(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>添加文件夹(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Folders</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Look for &amp;changes now</source>
        <translation>立即检查更改(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;kipped files</source>
        <translation>已跳过的文件(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Photo</source>
        <translation>照片(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>相册(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>前往(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Message box</source>
        <translation>消息框(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Photos</source>
        <translation>照片(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;eople</source>
        <translation>人物(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Albums</source>
        <translation>相册(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Conversations</source>
        <translation>对话(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Earlier turn</source>
        <translation>上一轮(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later turn</source>
        <translation>下一轮(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>正在准备</translation>
    </message>
    <message>
        <source>Searches now use {model}.</source>
        <translation>搜索现已使用 {model}。</translation>
    </message>
    <message>
        <source>Getting the search model</source>
        <translation>正在获取搜索模型</translation>
    </message>
    <message>
        <source>Loading the search model</source>
        <translation>正在加载搜索模型</translation>
    </message>
    <message>
        <source>Getting the language model</source>
        <translation>正在获取语言模型</translation>
    </message>
    <message>
        <source>Start with a folder. Then drop a photo to find others like it.</source>
        <translation>请先添加文件夹，然后拖入照片来查找相似的照片。</translation>
    </message>
    <message>
        <source>A message holds up to {most} photos.</source>
        <translation>一条消息最多可附 {most} 张照片。</translation>
    </message>
    <message>
        <source>The face model is not on this computer. Download it, or choose a folder that holds one. Until then, only people whom other programs have tagged are listed.</source>
        <translation>这台电脑上没有人脸模型。请下载，或选择包含模型的文件夹。在此之前，只会列出其他程序标记过的人物。</translation>
    </message>
    <message numerus="yes">
        <source>Paused: {done} of {n} photo</source>
        <comment>Paused: {done} of {n} photos</comment>
        <translation>
            <numerusform>已暂停：{done}/{n} 张照片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Looking for faces: {done} of {n} photo</source>
        <comment>Looking for faces: {done} of {n} photos</comment>
        <translation>
            <numerusform>正在查找人脸：{done}/{n} 张照片</numerusform>
        </translation>
    </message>
    <message>
        <source>Getting the face model</source>
        <translation>正在获取人脸模型</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>，或者 </translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source>{folder} holds no face model. It should hold {files}.</source>
        <translation>{folder} 中没有人脸模型。其中应包含 {files}。</translation>
    </message>
    <message>
        <source>Reading the face model</source>
        <translation>正在读取人脸模型</translation>
    </message>
    <message>
        <source>this person</source>
        <translation>此人</translation>
    </message>
    <message>
        <source>Merged {who} into {name}</source>
        <translation>已将{who}合并到{name}</translation>
    </message>
    <message>
        <source>Took the name {name} away</source>
        <translation>已移除名字{name}</translation>
    </message>
    <message>
        <source>Named {name}</source>
        <translation>已命名为{name}</translation>
    </message>
    <message>
        <source>This face is now {name}</source>
        <translation>这张脸现在是{name}</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>请输入名字。</translation>
    </message>
    <message>
        <source>Merged {count} people into {name}</source>
        <translation>已将 {count} 个人物合并为{name}</translation>
    </message>
    <message>
        <source>Merged {count} people into one</source>
        <translation>已将 {count} 个人物合并为一人</translation>
    </message>
    <message numerus="yes">
        <source>Kept {n} photo apart from {name}</source>
        <comment>Kept {n} photos apart from {name}</comment>
        <translation>
            <numerusform>已将 {n} 张照片与{name}区分开</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved {n} face from {name} to a new person</source>
        <comment>Moved {n} faces from {name} to a new person</comment>
        <translation>
            <numerusform>已将 {n} 张脸从{name}移到新人物</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} photo away from {name}</source>
        <comment>Took {n} photos away from {name}</comment>
        <translation>
            <numerusform>已从{name}中移除 {n} 张照片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} person</source>
        <comment>{n} people</comment>
        <translation>
            <numerusform>{n} 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Hid {who}. Their photos stay in the library.</source>
        <translation>已隐藏{who}。照片仍保留在图库中。</translation>
    </message>
    <message>
        <source>Showing {who} again</source>
        <translation>已重新显示{who}</translation>
    </message>
    <message>
        <source>Changed the cover of {name}</source>
        <translation>已更换{name}的封面</translation>
    </message>
    <message>
        <source>All faces and names are erased, and finding faces is off.</source>
        <translation>已清除所有人脸和名字，并关闭了人脸识别。</translation>
    </message>
    <message>
        <source>Took that change back</source>
        <translation>已撤销该更改</translation>
    </message>
    <message>
        <source>Familiar</source>
        <translation>常见</translation>
    </message>
    <message>
        <source>People with a name, or in several photos</source>
        <translation>有名字或出现在多张照片中的人物</translation>
    </message>
    <message>
        <source>Seen once</source>
        <translation>仅见一次</translation>
    </message>
    <message>
        <source>People without a name who are in one photo</source>
        <translation>没有名字且只出现在一张照片中的人物</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>People whom you have hidden</source>
        <translation>你隐藏的人物</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>They are one person</source>
        <translation>他们是同一个人</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>添加名字</translation>
    </message>
    <message numerus="yes">
        <source>{n} selected</source>
        <comment>{n} selected</comment>
        <translation>
            <numerusform>已选 {n} 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>重新显示</translation>
    </message>
    <message>
        <source>Looking for people…</source>
        <translation>正在查找人物…</translation>
    </message>
    <message>
        <source>No people</source>
        <translation>没有人物</translation>
    </message>
    <message>
        <source>Names that other programs wrote into photos can still be searched.</source>
        <translation>其他程序写入照片的名字仍然可以搜索。</translation>
    </message>
    <message>
        <source>Nobody is hidden</source>
        <translation>没有隐藏的人物</translation>
    </message>
    <message>
        <source>Right-click a person to hide them. Their photos stay.</source>
        <translation>右键点击人物即可隐藏，照片会保留。</translation>
    </message>
    <message>
        <source>Nobody here</source>
        <translation>这里没有人物</translation>
    </message>
    <message>
        <source>People who are in only one photo wait here until they are named.</source>
        <translation>只出现在一张照片中的人物在命名前会留在这里。</translation>
    </message>
    <message>
        <source>Nobody is in two photos yet</source>
        <translation>还没有人出现在两张照片中</translation>
    </message>
    <message>
        <source>The others are under Seen once.</source>
        <translation>其他人物在“仅见一次”中。</translation>
    </message>
    <message>
        <source>They appear here as their faces are found.</source>
        <translation>找到人脸后，人物会显示在这里。</translation>
    </message>
    <message>
        <source>No people yet</source>
        <translation>还没有人物</translation>
    </message>
    <message>
        <source>The faces in your photos are grouped here, for you to name.</source>
        <translation>照片中的人脸会在这里分组，供你命名。</translation>
    </message>
    <message>
        <source>Forget all people…</source>
        <translation>清除所有人物…</translation>
    </message>
    <message>
        <source>every face that was found, with its picture and its measurements</source>
        <translation>找到的每张人脸及其图像和特征数据</translation>
    </message>
    <message>
        <source>every name, relation, merge and correction of yours</source>
        <translation>你添加的所有名字、关系、合并和更正</translation>
    </message>
    <message>
        <source>the saved conversations about people</source>
        <translation>已保存的有关人物的对话</translation>
    </message>
    <message>
        <source>all of these in the library’s own backup copies</source>
        <translation>图库自带备份中的上述所有内容</translation>
    </message>
    <message>
        <source>Your photos are not changed. Names that other programs wrote into them stay there, as do backups that you saved elsewhere. The conversation on screen is closed, and finding faces is turned off. This cannot be undone.</source>
        <translation>你的照片不会被更改。其他程序写入照片的名字以及你保存在别处的备份都会保留。当前对话将被关闭，人脸识别也会关闭。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Rename {name}</source>
        <translation>重命名{name}</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>这是谁？</translation>
    </message>
    <message>
        <source>If someone already has the name, the two are merged.</source>
        <translation>如果已有人使用这个名字，两者将被合并。</translation>
    </message>
    <message>
        <source>Leave it empty to take the name away.</source>
        <translation>留空则移除名字。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Nobody else has that name.</source>
        <translation>没有其他人叫这个名字。</translation>
    </message>
    <message>
        <source>Merge {name} with…</source>
        <translation>将{name}合并到…</translation>
    </message>
    <message>
        <source>Type the name of the other person.</source>
        <translation>请输入另一个人的名字。</translation>
    </message>
    <message>
        <source>Only this face changes. The others stay with {name}.</source>
        <translation>只更改这张脸，其他的仍属于{name}。</translation>
    </message>
    <message>
        <source>Forget all people</source>
        <translation>清除所有人物</translation>
    </message>
    <message>
        <source>Forget all people?</source>
        <translation>要清除所有人物吗？</translation>
    </message>
    <message>
        <source>This erases from this computer:</source>
        <translation>这将从这台电脑上清除：</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>正在清除…</translation>
    </message>
    <message numerus="yes">
        <source>and {n} more without a name</source>
        <comment>and {n} more without a name</comment>
        <translation>
            <numerusform>另有 {n} 人未命名</numerusform>
        </translation>
    </message>
    <message>
        <source>This is someone else…</source>
        <translation>这是别人…</translation>
    </message>
    <message>
        <source>Not {name}</source>
        <translation>不是{name}</translation>
    </message>
    <message>
        <source>More of {name}</source>
        <translation>{name}的更多照片</translation>
    </message>
    <message>
        <source>Use as cover</source>
        <translation>设为封面</translation>
    </message>
    <message>
        <source>Merge {count} people</source>
        <translation>合并 {count} 个人物</translation>
    </message>
    <message>
        <source>Show photos</source>
        <translation>显示照片</translation>
    </message>
    <message>
        <source>Review faces</source>
        <translation>检查人脸</translation>
    </message>
    <message>
        <source>Choose a cover</source>
        <translation>选择封面</translation>
    </message>
    <message>
        <source>Merge with…</source>
        <translation>合并到…</translation>
    </message>
    <message>
        <source>Add a name…</source>
        <translation>添加名字…</translation>
    </message>
    <message>
        <source>Hide {who}</source>
        <translation>隐藏{who}</translation>
    </message>
    <message>
        <source>Show {who} again</source>
        <translation>重新显示{who}</translation>
    </message>
    <message>
        <source>Faces are analysed on this computer, and never leave it.</source>
        <translation>人脸只在这台电脑上分析，绝不会外传。</translation>
    </message>
    <message>
        <source>Choose a folder of face models</source>
        <translation>选择人脸模型文件夹</translation>
    </message>
    <message>
        <source>Find faces, to search by person</source>
        <translation>识别人脸，以便按人物搜索</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>ThatPhoto finds the people in your photos</source>
        <translation>ThatPhoto 会识别照片中的人物</translation>
    </message>
    <message>
        <source>Turn on</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Finding faces is turned off</source>
        <translation>人脸识别已关闭</translation>
    </message>
    <message>
        <source>Turn it on to see who is in your photos.</source>
        <translation>开启后即可查看照片中有谁。</translation>
    </message>
    <message>
        <source>Finding faces needs a face model</source>
        <translation>人脸识别需要人脸模型</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Is this also {name}?</source>
        <translation>这也是{name}吗？</translation>
    </message>
    <message>
        <source>Is this the same person?</source>
        <translation>这是同一个人吗？</translation>
    </message>
    <message numerus="yes">
        <source>In {n} photo</source>
        <comment>In {n} photos</comment>
        <translation>
            <numerusform>出现在 {n} 张照片中</numerusform>
        </translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>人脸</translation>
    </message>
    <message>
        <source>Back to everyone (Esc)</source>
        <translation>返回所有人物 (Esc)</translation>
    </message>
    <message numerus="yes">
        <source>{n} face</source>
        <comment>{n} faces</comment>
        <translation>
            <numerusform>{n} 张脸</numerusform>
        </translation>
    </message>
    <message>
        <source>select the wrong ones, or a cover</source>
        <translation>请选出有误的，或选一张作封面</translation>
    </message>
    <message>
        <source>View the photo</source>
        <translation>查看照片</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>date format</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>This is someone else</source>
        <translation>这是别人</translation>
    </message>
    <message>
        <source>These are someone else</source>
        <translation>这些是别人</translation>
    </message>
    <message>
        <source>Guessed from the file&apos;s name</source>
        <translation>根据文件名推测</translation>
    </message>
    <message>
        <source>Guessed from the folder&apos;s name</source>
        <translation>根据文件夹名推测</translation>
    </message>
    <message>
        <source>Guessed from the file&apos;s time</source>
        <translation>根据文件时间推测</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>These results fill in by themselves once it is here.</source>
        <translation>模型就绪后，结果会自动显示。</translation>
    </message>
    <message>
        <source>Waiting for the search model</source>
        <translation>正在等待搜索模型</translation>
    </message>
    <message>
        <source>Remove a filter with its ×, or name another.</source>
        <translation>点击 × 移除筛选条件，或换一个条件。</translation>
    </message>
    <message>
        <source>No photos found</source>
        <translation>未找到照片</translation>
    </message>
    <message>
        <source>Click the heart on a photo, or select some and press the full stop key.</source>
        <translation>点击照片上的爱心，或选中照片后按句点键。</translation>
    </message>
    <message>
        <source>No favourites yet</source>
        <translation>还没有收藏</translation>
    </message>
    <message>
        <source>No photos</source>
        <translation>没有照片</translation>
    </message>
    <message>
        <source>None of the library’s photos shows this person.</source>
        <translation>图库中没有此人的照片。</translation>
    </message>
    <message>
        <source>This album is a saved search. Photos join it when they match.</source>
        <translation>此相册是已保存的搜索，符合条件的照片会自动加入。</translation>
    </message>
    <message>
        <source>Nothing matches yet</source>
        <translation>暂无符合的照片</translation>
    </message>
    <message>
        <source>Drag photos onto it in the sidebar, or right-click them and choose Add to album.</source>
        <translation>把照片拖到侧边栏中的此相册上，或右键点击照片并选择“添加到相册”。</translation>
    </message>
    <message>
        <source>This album is empty</source>
        <translation>此相册是空的</translation>
    </message>
    <message>
        <source>Trips away from home and unusually busy days appear here by themselves. They are found from the dates and places of your photos.</source>
        <translation>外出旅行和拍照特别多的日子会自动显示在这里，依据是照片的日期和地点。</translation>
    </message>
    <message>
        <source>No events yet</source>
        <translation>还没有事件</translation>
    </message>
    <message>
        <source>Looking for events…</source>
        <translation>正在查找事件…</translation>
    </message>
    <message>
        <source>Opening the library…</source>
        <translation>正在打开图库…</translation>
    </message>
    <message>
        <source>Drop a folder of photos here, or choose File › Add a folder.</source>
        <translation>把照片文件夹拖到这里，或选择“文件 › 添加文件夹”。</translation>
    </message>
    <message>
        <source>No photos yet</source>
        <translation>还没有照片</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>正在查找照片…</translation>
    </message>
    <message>
        <source>They appear here as they are found.</source>
        <translation>找到后会显示在这里。</translation>
    </message>
    <message>
        <source>Exporting {photos}…</source>
        <translation>正在导出 {photos}…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exported {some} of {photos} to {name}.</source>
        <translation>已将 {photos}中的 {some} 项导出到 {name}。</translation>
    </message>
    <message>
        <source>Exported {photos} to {name}.</source>
        <translation>已将 {photos}导出到 {name}。</translation>
    </message>
    <message numerus="yes">
        <source>{n} got a new name, to keep the files already there.</source>
        <comment>{n} got a new name, to keep the files already there.</comment>
        <translation>
            <numerusform>为保留已有文件，{n} 个文件已改名。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Could not read {file} and {n} more.</source>
        <comment>Could not read {file} and {n} more.</comment>
        <translation>
            <numerusform>无法读取 {file} 及另外 {n} 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not read {file}.</source>
        <translation>无法读取 {file}。</translation>
    </message>
    <message>
        <source>The folder could not be written to: {reason}.</source>
        <translation>无法写入文件夹：{reason}。</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>None of these is the photo, but this one is closest. Show me others.</source>
        <translation>都不是要找的照片，但这张最接近。给我看看别的。</translation>
    </message>
    <message>
        <source>Matches at {moment}</source>
        <translation>匹配位置 {moment}</translation>
    </message>
    <message>
        <source>A favourite</source>
        <translation>已收藏</translation>
    </message>
    <message>
        <source>In an open stack of {count}</source>
        <translation>位于已展开的堆叠中，共 {count} 张</translation>
    </message>
    <message>
        <source>A stack of {count}</source>
        <translation>堆叠，共 {count} 张</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number}/{total}</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>无日期</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>最佳匹配</translation>
    </message>
    <message>
        <source>Weaker matches</source>
        <translation>相关度较低的结果</translation>
    </message>
    <message>
        <source>Closest photos</source>
        <translation>最接近的照片</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Where the words alone put the photos</source>
        <translation>仅凭文字得出的照片位置</translation>
    </message>
    <message>
        <source>Reshaped</source>
        <translation>调整后</translation>
    </message>
    <message>
        <source>Where the whole chat puts them</source>
        <translation>结合整段对话得出的位置</translation>
    </message>
    <message>
        <source>Closer to the middle fits better. Neighbours look alike.</source>
        <translation>越靠近中心越符合，相邻的照片彼此相似。</translation>
    </message>
    <message>
        <source>Your search: {words}</source>
        <translation>你的搜索：{words}</translation>
    </message>
    <message numerus="yes">
        <source>The chat moved it up {n} rank</source>
        <comment>The chat moved it up {n} ranks</comment>
        <translation>
            <numerusform>对话使它上升了 {n} 位</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chat moved it down {n} rank</source>
        <comment>The chat moved it down {n} ranks</comment>
        <translation>
            <numerusform>对话使它下降了 {n} 位</numerusform>
        </translation>
    </message>
    <message>
        <source>Find similar with changes…</source>
        <translation>查找相似照片并加以改动…</translation>
    </message>
    <message>
        <source>Show that day</source>
        <translation>显示当天的照片</translation>
    </message>
    <message>
        <source>Open out stack</source>
        <translation>展开堆叠</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy all text</source>
        <translation>复制全部文字</translation>
    </message>
    <message>
        <source>Copy selected text</source>
        <translation>复制所选文字</translation>
    </message>
    <message>
        <source>Fold stack</source>
        <translation>折叠堆叠</translation>
    </message>
    <message>
        <source>Copy {photos}</source>
        <translation>复制 {photos}</translation>
    </message>
    <message>
        <source>Export {photos}…</source>
        <translation>导出 {photos}…</translation>
    </message>
    <message>
        <source>its drive is not connected</source>
        <translation>所在的驱动器未连接</translation>
    </message>
    <message>
        <source>its picture is in a format that the player does not know</source>
        <translation>播放器不支持其画面格式</translation>
    </message>
    <message>
        <source>a system library is missing</source>
        <translation>缺少系统库</translation>
    </message>
    <message>
        <source>Mute videos</source>
        <translation>视频静音</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实况</translation>
    </message>
    <message>
        <source>Play the Live Photo (Space)</source>
        <translation>播放实况照片（空格）</translation>
    </message>
    <message>
        <source>Position in the video</source>
        <translation>视频播放位置</translation>
    </message>
    <message>
        <source>Qt&apos;s player could not be loaded ({error})</source>
        <translation>无法加载 Qt 播放器（{error}）</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>暂停（空格）</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放（空格）</translation>
    </message>
    <message>
        <source>Unmute (M)</source>
        <translation>取消静音 (M)</translation>
    </message>
    <message>
        <source>Mute (M)</source>
        <translation>静音 (M)</translation>
    </message>
    <message>
        <source>its clip is missing</source>
        <translation>缺少对应的视频片段</translation>
    </message>
    <message>
        <source>it is no longer a file</source>
        <translation>它已不再是文件</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Back to the search&apos;s results</source>
        <translation>返回搜索结果</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>相关度</translation>
    </message>
    <message>
        <source>Results by similarity</source>
        <translation>按相似度排布的结果</translation>
    </message>
    <message>
        <source>Save this search as an album</source>
        <translation>将此搜索保存为相册</translation>
    </message>
    <message>
        <source>Thumbnail size</source>
        <translation>缩略图大小</translation>
    </message>
    <message>
        <source>in {name}</source>
        <translation>范围：{name}</translation>
    </message>
    <message>
        <source>searched {done} of {total}</source>
        <translation>已搜索 {done}/{total}</translation>
    </message>
    <message>
        <source>keeps itself current</source>
        <translation>自动更新</translation>
    </message>
    <message numerus="yes">
        <source>{n} photo</source>
        <comment>{n} photos</comment>
        <translation>
            <numerusform>{n} 张照片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} event</source>
        <comment>{n} events</comment>
        <translation>
            <numerusform>{n} 个事件</numerusform>
        </translation>
    </message>
    <message>
        <source>Similar photos</source>
        <translation>相似照片</translation>
    </message>
    <message numerus="yes">
        <source>{n} match</source>
        <comment>{n} matches</comment>
        <translation>
            <numerusform>{n} 个匹配</numerusform>
        </translation>
    </message>
    <message>
        <source>No match</source>
        <translation>没有匹配</translation>
    </message>
    <message>
        <source>{matches} among {total}</source>
        <translation>{matches}，共 {total} 项</translation>
    </message>
    <message numerus="yes">
        <source>{matches} among {n} photo</source>
        <comment>{matches} among {n} photos</comment>
        <translation>
            <numerusform>{matches}，共 {n} 张照片</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Narrowed down, {n} photo passed over</source>
        <comment>Narrowed down, {n} photos passed over</comment>
        <translation>
            <numerusform>已缩小范围，略过 {n} 张照片</numerusform>
        </translation>
    </message>
    <message>
        <source>showing {period}</source>
        <translation>正在显示 {period}</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Square tiles</source>
        <translation>方形缩略图</translation>
    </message>
    <message>
        <source>Fold stacks</source>
        <translation>折叠堆叠</translation>
    </message>
    <message>
        <source>Sort by relevance</source>
        <translation>按相关度排序</translation>
    </message>
    <message>
        <source>Sort by date</source>
        <translation>按日期排序</translation>
    </message>
    <message>
        <source>Select an area (Shift+drag)</source>
        <translation>选择区域（Shift+拖动）</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit the map to the photos</source>
        <translation>缩放地图以显示所有照片</translation>
    </message>
    <message numerus="yes">
        <source>{n} on the map</source>
        <comment>{n} on the map</comment>
        <translation>
            <numerusform>地图上有 {n} 张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} without a position</source>
        <comment>{n} without a position</comment>
        <translation>
            <numerusform>{n} 张没有位置</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag over the area to keep</source>
        <translation>拖动以框选要保留的区域</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>&amp;Save search as album…</source>
        <translation>将搜索保存为相册(&amp;S)…</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message numerus="yes">
        <source>Copied {photos}. {n} on a drive that is not connected left out</source>
        <comment>Copied {photos}. {n} on a drive that is not connected left out</comment>
        <translation>
            <numerusform>已复制 {photos}。另有 {n} 项因驱动器未连接而跳过</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied {photos}</source>
        <translation>已复制 {photos}</translation>
    </message>
    <message>
        <source>Copied the text</source>
        <translation>已复制文字</translation>
    </message>
    <message>
        <source>Export {photos} to a folder</source>
        <translation>将 {photos}导出到文件夹</translation>
    </message>
    <message>
        <source>{album} has no photos to export</source>
        <translation>{album}中没有可导出的照片</translation>
    </message>
    <message>
        <source>Choose where to make the folder {name}</source>
        <translation>选择在哪里创建文件夹{name}</translation>
    </message>
    <message>
        <source>The photo could not be copied: {reason}</source>
        <translation>无法复制照片：{reason}</translation>
    </message>
    <message>
        <source>Copied only a small version: {reason}</source>
        <translation>只复制了缩小的版本：{reason}</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>No application could open {name}</source>
        <translation>没有应用可以打开 {name}</translation>
    </message>
    <message>
        <source>Use Export for more than {most} photos.</source>
        <translation>超过 {most} 张照片时请使用“导出”。</translation>
    </message>
    <message>
        <source>Connect the drive first: only thumbnails are here.</source>
        <translation>请先连接驱动器：这里只有缩略图。</translation>
    </message>
    <message>
        <source>{name} is no longer there</source>
        <translation>{name} 已不存在</translation>
    </message>
    <message>
        <source>Text in the photo</source>
        <translation>照片中的文字</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>全部复制</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Closest</source>
        <translation>最接近</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Waiting for the photo&apos;s drive…</source>
        <translation>正在等待照片所在的驱动器…</translation>
    </message>
    <message>
        <source>Names on faces (N)</source>
        <translation>在人脸上显示名字 (N)</translation>
    </message>
    <message>
        <source>Open in the desktop&apos;s player</source>
        <translation>用系统播放器打开</translation>
    </message>
    <message>
        <source>Previous (←)</source>
        <translation>上一张 (←)</translation>
    </message>
    <message>
        <source>Next (→)</source>
        <translation>下一张 (→)</translation>
    </message>
    <message>
        <source>Details (I)</source>
        <translation>详细信息 (I)</translation>
    </message>
    <message>
        <source>Add to favourites (.)</source>
        <translation>添加到收藏 (.)</translation>
    </message>
    <message>
        <source>Back to the photos (Esc)</source>
        <translation>返回照片 (Esc)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>缩小 (−)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>放大 (+)</translation>
    </message>
    <message>
        <source>Fit to the window (0)</source>
        <translation>适合窗口 (0)</translation>
    </message>
    <message>
        <source>Photo viewer</source>
        <translation>照片查看器</translation>
    </message>
    <message>
        <source>Showing a small copy.</source>
        <translation>正在显示缩小的副本。</translation>
    </message>
    <message>
        <source>Offline: {problem}.</source>
        <translation>离线：{problem}。</translation>
    </message>
    <message>
        <source>The photo could not be read: {problem}.</source>
        <translation>无法读取照片：{problem}。</translation>
    </message>
    <message>
        <source>This cannot be played here: {reason}.</source>
        <translation>无法在此播放：{reason}。</translation>
    </message>
    <message>
        <source>Remove from favourites (.)</source>
        <translation>取消收藏 (.)</translation>
    </message>
    <message>
        <source>Names on faces</source>
        <translation>在人脸上显示名字</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>“thatphoto doctor” in a terminal checks the library and the installation.</source>
        <translation>在终端运行“thatphoto doctor”可检查图库和安装情况。</translation>
    </message>
    <message>
        <source>ThatPhoto could not start</source>
        <translation>ThatPhoto 无法启动</translation>
    </message>
    <message>
        <source>The library needs repair</source>
        <translation>图库需要修复</translation>
    </message>
    <message>
        <source>ThatPhoto’s index is damaged. Your photos are not affected. Repairing sets the damaged file aside, keeps what can be read from it, and indexes the rest again.</source>
        <translation>ThatPhoto 的索引已损坏，你的照片不受影响。修复会将损坏的文件另行存放，保留其中可读取的内容，并为其余部分重建索引。</translation>
    </message>
    <message>
        <source>The cause: {reason}.</source>
        <translation>原因：{reason}。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Open the library</source>
        <translation>打开图库</translation>
    </message>
    <message>
        <source>Repairing. A large library takes about a minute.</source>
        <translation>正在修复。较大的图库约需一分钟。</translation>
    </message>
    <message>
        <source>The library is ready</source>
        <translation>图库已就绪</translation>
    </message>
    <message>
        <source>Nothing is wrong with it now.</source>
        <translation>现在一切正常。</translation>
    </message>
    <message>
        <source>The repair did not finish. {reason}</source>
        <translation>修复未完成。{reason}</translation>
    </message>
    <message>
        <source>Look at what photos show, to search by description</source>
        <translation>识别照片内容，以便按描述搜索</translation>
    </message>
    <message>
        <source>Look through videos, to find them by any moment</source>
        <translation>分析视频，以便按任意片段查找</translation>
    </message>
    <message>
        <source>Read the text in photos, to search by their words</source>
        <translation>读取照片中的文字，以便按文字搜索</translation>
    </message>
    <message>
        <source>Its model is missing</source>
        <translation>缺少模型</translation>
    </message>
    <message>
        <source>ThatPhoto backups (*.json *.db);;All files (*)</source>
        <translation>ThatPhoto 备份 (*.json *.db);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>ThatPhoto backup {date}</source>
        <translation>ThatPhoto 备份 {date}</translation>
    </message>
    <message>
        <source>Back up to a file</source>
        <translation>备份到文件</translation>
    </message>
    <message>
        <source>Backed up {favourites}, {albums} and {chats} to {file}.</source>
        <translation>已将 {favourites}、{albums}和 {chats}备份到 {file}。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restored {favourites}, {albums} and {chats} from {file}.</source>
        <translation>已从 {file} 恢复 {favourites}、{albums}和 {chats}。</translation>
    </message>
    <message numerus="yes">
        <source>{n} favourite</source>
        <comment>{n} favourites</comment>
        <translation>
            <numerusform>{n} 个收藏</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} album</source>
        <comment>{n} albums</comment>
        <translation>
            <numerusform>{n} 个相册</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} conversation</source>
        <comment>{n} conversations</comment>
        <translation>
            <numerusform>{n} 段对话</numerusform>
        </translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>General</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove from library</source>
        <translation>从图库中移除</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>移除 {name}</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Forget missing photos</source>
        <translation>清除缺失的照片</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Offline. Connect its drive, or say where the folder is now.</source>
        <translation>已离线。请连接其驱动器，或指明文件夹现在的位置。</translation>
    </message>
    <message>
        <source>Where is the folder now?</source>
        <translation>文件夹现在在哪里？</translation>
    </message>
    <message>
        <source>No folders yet.</source>
        <translation>还没有文件夹。</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Ignore patterns</source>
        <translation>忽略规则</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>These folders and all inside them are searched. Removing one deletes no files.</source>
        <translation>将搜索这些文件夹及其中的全部内容。移除文件夹不会删除任何文件。</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>重新扫描</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Files and folders to leave out, one a line: a name such as Screenshots, a pattern such as *.gif, or the end of a path such as 2019/raw.</source>
        <translation>要排除的文件和文件夹，每行一个：可以是名称（如 Screenshots）、通配符（如 *.gif）或路径结尾（如 2019/raw）。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Pause indexing while on battery</source>
        <translation>使用电池时暂停索引</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Analysers</source>
        <translation>分析器</translation>
    </message>
    <message>
        <source>Each works one thing out about your photos. Off, it keeps what it has found.</source>
        <translation>每个分析器负责分析照片的一个方面。关闭后，已有的结果会保留。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>电源</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>A launcher, and “Find similar with changes” when you right-click a photo in the file manager.</source>
        <translation>添加启动器，并在文件管理器的照片右键菜单中加入“Find similar with changes”。</translation>
    </message>
    <message>
        <source>Remove from the desktop</source>
        <translation>从桌面移除</translation>
    </message>
    <message>
        <source>Add to the desktop</source>
        <translation>添加到桌面</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>A Hugging Face repository, or a folder</source>
        <translation>Hugging Face 仓库或文件夹</translation>
    </message>
    <message>
        <source>Other search model</source>
        <translation>其他搜索模型</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Indexing with it in the background. Until then, searches use the old one.</source>
        <translation>正在后台用它建立索引。完成之前，搜索仍使用旧模型。</translation>
    </message>
    <message>
        <source>It is downloaded, then every photo is indexed again. Search works meanwhile.</source>
        <translation>下载后会为所有照片重建索引，期间仍可搜索。</translation>
    </message>
    <message>
        <source>{model} is in use.</source>
        <translation>正在使用 {model}。</translation>
    </message>
    <message>
        <source>A GGUF file</source>
        <translation>GGUF 文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Projector…</source>
        <translation>投影器…</translation>
    </message>
    <message>
        <source>Without its projector (mmproj) file, this model cannot see photos.</source>
        <translation>缺少投影器 (mmproj) 文件时，此模型无法查看照片。</translation>
    </message>
    <message>
        <source>Choose a language model</source>
        <translation>选择语言模型</translation>
    </message>
    <message>
        <source>Choose the model’s projector</source>
        <translation>选择模型的投影器</translation>
    </message>
    <message>
        <source>A graphics card, if there is one</source>
        <translation>显卡（如果有）</translation>
    </message>
    <message>
        <source>The processor only</source>
        <translation>仅处理器</translation>
    </message>
    <message>
        <source>Search model</source>
        <translation>搜索模型</translation>
    </message>
    <message>
        <source>Compares words with photos.</source>
        <translation>将文字与照片进行比对。</translation>
    </message>
    <message>
        <source>Indexing photos</source>
        <translation>为照片建立索引</translation>
    </message>
    <message>
        <source>Reading descriptions</source>
        <translation>理解描述</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>Ranking photos (CAST)</source>
        <translation>照片排序（CAST）</translation>
    </message>
    <message>
        <source>Finding faces</source>
        <translation>查找人脸</translation>
    </message>
    <message>
        <source>Reading text in photos</source>
        <translation>识别照片中的文字</translation>
    </message>
    <message>
        <source>The graphics card is out of memory.</source>
        <translation>显卡内存不足。</translation>
    </message>
    <message>
        <source>The graphics card or its driver is too old.</source>
        <translation>显卡或其驱动程序太旧。</translation>
    </message>
    <message>
        <source>The graphics card cannot do all that is needed.</source>
        <translation>显卡不支持所需的全部运算。</translation>
    </message>
    <message>
        <source>The chosen graphics card is not available.</source>
        <translation>所选显卡不可用。</translation>
    </message>
    <message>
        <source>The graphics card has failed.</source>
        <translation>显卡出现故障。</translation>
    </message>
    <message>
        <source>The processor has taken over. Nothing is lost.</source>
        <translation>已改由处理器运行，不会丢失任何内容。</translation>
    </message>
    <message>
        <source>Has not run yet</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>Graphics card ({make})</source>
        <translation>显卡（{make}）</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Follows the conversation.</source>
        <translation>理解对话的上下文。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>--device or THATPHOTO_DEVICE decides for this run.</source>
        <translation>本次运行由 --device 或 THATPHOTO_DEVICE 决定。</translation>
    </message>
    <message>
        <source>For a graphics card, run “thatphoto doctor”.</source>
        <translation>如需使用显卡，请运行“thatphoto doctor”。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Face model</source>
        <translation>人脸模型</translation>
    </message>
    <message>
        <source>With another model, all faces are found again. Names are kept.</source>
        <translation>更换模型后会重新识别所有人脸，名字会保留。</translation>
    </message>
    <message>
        <source>Erases every face and name from the library, and turns finding faces off.</source>
        <translation>从图库中清除所有人脸和名字，并关闭人脸识别。</translation>
    </message>
    <message>
        <source>The model in {folder} is in use.</source>
        <translation>正在使用 {folder} 中的模型。</translation>
    </message>
    <message>
        <source>The default model is in use.</source>
        <translation>正在使用默认模型。</translation>
    </message>
    <message>
        <source>Use the default</source>
        <translation>使用默认模型</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>全部删除…</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>全部删除</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Favourites, albums, people’s names and conversations, without the photos. Restoring merges a backup into what is here.</source>
        <translation>包括收藏、相册、人物名字和对话，不含照片。恢复时会将备份与现有内容合并。</translation>
    </message>
    <message>
        <source>Disk use</source>
        <translation>磁盘占用</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>{size} in all. Your photos stay where they are, and are not counted.</source>
        <translation>共 {size}。你的照片保留在原处，不计算在内。</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Show {path}</source>
        <translation>显示 {path}</translation>
    </message>
    <message numerus="yes">
        <source>{n} conversation saved</source>
        <comment>{n} conversations saved</comment>
        <translation>
            <numerusform>已保存 {n} 段对话</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>已跳过的文件</translation>
    </message>
    <message>
        <source>These are left out of searches, and tried again when they change.</source>
        <translation>这些文件不参与搜索，发生更改后会重试。</translation>
    </message>
    <message>
        <source>Nothing was skipped. Files that cannot be read are listed here, with the reason.</source>
        <translation>没有跳过任何文件。无法读取的文件及原因会列在这里。</translation>
    </message>
    <message>
        <source>Another ThatPhoto process is indexing</source>
        <translation>另一个 ThatPhoto 进程正在建立索引</translation>
    </message>
    <message>
        <source>Looking for photos</source>
        <translation>正在查找照片</translation>
    </message>
    <message>
        <source>Reading photos</source>
        <translation>正在读取照片</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>正在建立索引</translation>
    </message>
    <message>
        <source>Speeding up searches</source>
        <translation>正在优化搜索速度</translation>
    </message>
    <message>
        <source>Indexing videos</source>
        <translation>正在为视频建立索引</translation>
    </message>
    <message>
        <source>Looking for faces</source>
        <translation>正在查找人脸</translation>
    </message>
    <message>
        <source>Reading text</source>
        <translation>正在读取文字</translation>
    </message>
    <message>
        <source>Look for changes now</source>
        <translation>立即检查更改</translation>
    </message>
    <message>
        <source>Resume indexing</source>
        <translation>继续建立索引</translation>
    </message>
    <message>
        <source>Pause indexing</source>
        <translation>暂停建立索引</translation>
    </message>
    <message numerus="yes">
        <source>{n} skipped file</source>
        <comment>{n} skipped files</comment>
        <translation>
            <numerusform>已跳过 {n} 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused until the computer is plugged in</source>
        <translation>已暂停，接通电源后继续</translation>
    </message>
    <message>
        <source>Indexing with the new model</source>
        <translation>正在用新模型建立索引</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done}/{total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} found</source>
        <comment>{n} found</comment>
        <translation>
            <numerusform>已找到 {n} 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} not indexed yet</source>
        <comment>{n} not indexed yet</comment>
        <translation>
            <numerusform>{n} 项尚未索引</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} offline</source>
        <comment>{n} offline</comment>
        <translation>
            <numerusform>{n} 项离线</numerusform>
        </translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>Drop a folder of photos here</source>
        <translation>把照片文件夹拖到这里</translation>
    </message>
    <message>
        <source>Find that photo</source>
        <translation>找到那张照片</translation>
    </message>
    <message>
        <source>Describe it in your own words, and keep talking until it turns up.</source>
        <translation>用你自己的话描述它，一直聊到它出现为止。</translation>
    </message>
    <message>
        <source>Your photos are never changed, and never leave this computer.</source>
        <translation>你的照片绝不会被更改，也绝不会离开这台电脑。</translation>
    </message>
    <message>
        <source>Drop a folder to add it, or a photo to find others like it</source>
        <translation>拖入文件夹即可添加，拖入照片可查找相似照片</translation>
    </message>
    <message>
        <source>Unnamed person</source>
        <translation>未命名的人物</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>“{name}”</translation>
    </message>
    <message numerus="yes">
        <source>{n} video</source>
        <comment>{n} videos</comment>
        <translation>
            <numerusform>{n} 个视频</numerusform>
        </translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first}、{last}</translation>
    </message>
    <message>
        <source>Video, {duration}</source>
        <translation>视频，{duration}</translation>
    </message>
    <message>
        <source>Live Photo</source>
        <translation>实况照片</translation>
    </message>
    <message>
        <source>{doing} · {percent}%</source>
        <translation>{doing} · {percent}%</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>已完成 {done}/{total}</translation>
    </message>
    <message>
        <source>less than a minute left</source>
        <translation>剩余不到一分钟</translation>
    </message>
    <message>
        <source>about {minutes} min left</source>
        <translation>剩余约 {minutes} 分钟</translation>
    </message>
    <message>
        <source>about {hours} h left</source>
        <translation>剩余约 {hours} 小时</translation>
    </message>
    <message>
        <source>about {hours} h {minutes} min left</source>
        <translation>剩余约 {hours} 小时 {minutes} 分钟</translation>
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
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>yyyy年M月d日 dddd</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>date format: from, within a year</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format: until, within a year</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d</source>
        <comment>date format: from, within a month</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format: until, within a month</comment>
        <translation>d日</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first}至{last}</translation>
    </message>
    <message>
        <source>{place}, {date}</source>
        <translation>{place}，{date}</translation>
    </message>
    <message>
        <source>Yesterday, {time}</source>
        <translation>昨天 {time}</translation>
    </message>
    <message>
        <source>Today, {time}</source>
        <translation>今天 {time}</translation>
    </message>
    <message>
        <source>yyyy</source>
        <comment>date format</comment>
        <translation>yyyy年</translation>
    </message>
    <message>
        <source>{date} (guessed)</source>
        <translation>{date}（推测）</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>date format</comment>
        <translation>yyyy/M/d</translation>
    </message>
    <message>
        <source>about {date}</source>
        <translation>约 {date}</translation>
    </message>
    <message>
        <source>On a drive that is not connected</source>
        <translation>位于未连接的驱动器上</translation>
    </message>
    <message>
        <source>Something went wrong: {kind}: {error}</source>
        <translation>出错了：{kind}：{error}</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Calibrating the encoder</source>
        <translation>正在校准搜索模型</translation>
    </message>
    <message>
        <source>Preparing the encoder for this machine</source>
        <translation>正在为这台电脑准备搜索模型</translation>
    </message>
    <message>
        <source>Converting the language model</source>
        <translation>正在转换语言模型</translation>
    </message>
    <message>
        <source>Looking up {model}</source>
        <translation>正在查找 {model}</translation>
    </message>
    <message>
        <source>CLIP ViT-B/32, English, faster and less accurate</source>
        <translation>CLIP ViT-B/32，英语，更快但准确度较低</translation>
    </message>
    <message>
        <source>BLIP, English</source>
        <translation>BLIP，英语</translation>
    </message>
    <message>
        <source>OpenCLIP ViT-B/32, English</source>
        <translation>OpenCLIP ViT-B/32，英语</translation>
    </message>
    <message>
        <source>Follow-ups are searched without CAST, because {reason}.</source>
        <translation>后续追问将不使用 CAST，因为{reason}。</translation>
    </message>
    <message>
        <source>{model} has no weights for it; `thatphoto train cast --from-library` makes some</source>
        <translation>{model} 没有相应的权重；可用 `thatphoto train cast --from-library` 生成</translation>
    </message>
    <message>
        <source>the model folder {folder} does not exist</source>
        <translation>模型文件夹 {folder} 不存在</translation>
    </message>
    <message>
        <source>{path} is not a GGUF file</source>
        <translation>{path} 不是 GGUF 文件</translation>
    </message>
    <message>
        <source>The face model&apos;s file {name} is not in {folder}.</source>
        <translation>{folder} 中没有人脸模型文件 {name}。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Dates, places and vectors</source>
        <translation>日期、地点和向量</translation>
    </message>
    <message>
        <source>Unused vectors</source>
        <translation>未使用的向量</translation>
    </message>
    <message>
        <source>Kept for going back to {model}</source>
        <translation>保留以便切换回 {model}</translation>
    </message>
    <message>
        <source>Albums and conversations</source>
        <translation>相册和对话</translation>
    </message>
    <message>
        <source>With favourites, and dated copies</source>
        <translation>包括收藏和按日期保存的副本</translation>
    </message>
    <message>
        <source>Thumbnails and caches</source>
        <translation>缩略图和缓存</translation>
    </message>
    <message>
        <source>Made again if they are deleted</source>
        <translation>删除后会重新生成</translation>
    </message>
    <message>
        <source>Pasted pictures</source>
        <translation>粘贴的图片</translation>
    </message>
    <message>
        <source>Deleted with their conversations</source>
        <translation>随所在对话一起删除</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>From before an upgrade or a repair</source>
        <translation>升级或修复之前的数据</translation>
    </message>
    <message>
        <source>Model in use, shared by all your libraries</source>
        <translation>使用中的模型，所有图库共用</translation>
    </message>
    <message>
        <source>Model, shared by all your libraries</source>
        <translation>模型，所有图库共用</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>the file no longer exists</source>
        <translation>文件已不存在</translation>
    </message>
    <message>
        <source>the image is damaged or of an unsupported kind</source>
        <translation>图像已损坏或类型不受支持</translation>
    </message>
    <message>
        <source>not an image, or an unsupported format</source>
        <translation>不是图像，或格式不受支持</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>the drive does not answer</source>
        <translation>驱动器没有响应</translation>
    </message>
    <message>
        <source>too large: more than {count} megapixels</source>
        <translation>太大：超过 {count} 百万像素</translation>
    </message>
    <message>
        <source>too large: more than {count} GB</source>
        <translation>太大：超过 {count} GB</translation>
    </message>
    <message>
        <source>too large for this computer&apos;s memory</source>
        <translation>太大，超出了这台电脑的内存</translation>
    </message>
    <message>
        <source>an album needs a name</source>
        <translation>相册需要一个名称</translation>
    </message>
    <message>
        <source>there is already an album called “{name}”</source>
        <translation>已有名为“{name}”的相册</translation>
    </message>
    <message>
        <source>there is already an event called “{name}”</source>
        <translation>已有名为“{name}”的事件</translation>
    </message>
    <message>
        <source>the album “{name}” has been deleted</source>
        <translation>相册“{name}”已被删除</translation>
    </message>
    <message>
        <source>the event “{name}” is no longer in the library</source>
        <translation>事件“{name}”已不在图库中</translation>
    </message>
    <message>
        <source>{count} more countries</source>
        <translation>另外 {count} 个国家</translation>
    </message>
    <message>
        <source>that person is no longer in the library</source>
        <translation>此人已不在图库中</translation>
    </message>
    <message>
        <source>that face is no longer in the library</source>
        <translation>这张脸已不在图库中</translation>
    </message>
    <message>
        <source>those are already the same person</source>
        <translation>他们已经是同一个人</translation>
    </message>
    <message>
        <source>cannot use the photo {file}: {reason}</source>
        <translation>无法使用照片 {file}：{reason}</translation>
    </message>
    <message>
        <source>cannot make the folder {folder}: {reason}</source>
        <translation>无法创建文件夹 {folder}：{reason}</translation>
    </message>
    <message>
        <source>cannot restore {file}: {reason}. Nothing was changed</source>
        <translation>无法恢复 {file}：{reason}。未做任何更改</translation>
    </message>
    <message>
        <source>cannot write {file}: {reason}</source>
        <translation>无法写入 {file}：{reason}</translation>
    </message>
    <message>
        <source>{path} exists and is not a backup; choose another name</source>
        <translation>{path} 已存在且不是备份；请换一个名称</translation>
    </message>
    <message>
        <source>this library has nothing to back up, so {path} was left as it is</source>
        <translation>此图库没有可备份的内容，因此未改动 {path}</translation>
    </message>
    <message>
        <source>{new} does not hold the photos of {old}</source>
        <translation>{new} 中没有 {old} 的照片</translation>
    </message>
    <message>
        <source>{path} is not a folder</source>
        <translation>{path} 不是文件夹</translation>
    </message>
    <message>
        <source>{path} does not exist</source>
        <translation>{path} 不存在</translation>
    </message>
    <message>
        <source>Recovered folders: {folders}; photos: {photos}; vectors: {vectors}; conversations: {conversations}. {reason}. The damaged database is in {path}.</source>
        <translation>已恢复文件夹：{folders}；照片：{photos}；向量：{vectors}；对话：{conversations}。{reason}。损坏的数据库位于 {path}。</translation>
    </message>
    <message>
        <source>Indexing restores the rest</source>
        <translation>其余内容会通过索引恢复</translation>
    </message>
    <message>
        <source>Add your folders again</source>
        <translation>请重新添加文件夹</translation>
    </message>
    <message>
        <source>Message box</source>
        <translation>消息框</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>keys</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>换行</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <comment>keys</comment>
        <translation>Shift+Enter</translation>
    </message>
    <message>
        <source>Take back the example photos</source>
        <translation>撤回示例照片</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>keys</comment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>keys</comment>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Arrows, Page Up, Page Down, Home, End</source>
        <comment>keys</comment>
        <translation>方向键、Page Up、Page Down、Home、End</translation>
    </message>
    <message>
        <source>Select more</source>
        <translation>扩大选择</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <comment>keys</comment>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Move without selecting</source>
        <translation>移动但不选择</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <comment>keys</comment>
        <translation>Ctrl+方向键</translation>
    </message>
    <message>
        <source>Add or remove</source>
        <translation>添加或移除</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <comment>keys</comment>
        <translation>Ctrl+空格</translation>
    </message>
    <message>
        <source>View</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <comment>keys</comment>
        <translation>Enter、空格</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Menu, Shift+F10</source>
        <comment>keys</comment>
        <translation>菜单键、Shift+F10</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>查看器</translation>
    </message>
    <message>
        <source>Previous and next</source>
        <translation>上一张和下一张</translation>
    </message>
    <message>
        <source>← →</source>
        <comment>keys</comment>
        <translation>← →</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, fit</source>
        <translation>放大、缩小、适合窗口</translation>
    </message>
    <message>
        <source>+ − 0</source>
        <comment>keys</comment>
        <translation>+ − 0</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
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
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Space, K</source>
        <comment>keys</comment>
        <translation>空格、K</translation>
    </message>
    <message>
        <source>Five seconds back, forward</source>
        <translation>后退、前进五秒</translation>
    </message>
    <message>
        <source>J, L</source>
        <comment>keys</comment>
        <translation>J、L</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>M</source>
        <comment>keys</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>Select all the text</source>
        <translation>选择全部文字</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <comment>keys</comment>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>侧边栏</translation>
    </message>
    <message>
        <source>Delete the album</source>
        <translation>删除相册</translation>
    </message>
    <message>
        <source>Back to the message box</source>
        <translation>返回消息框</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Space, Shift+arrows</source>
        <comment>keys</comment>
        <translation>空格、Shift+方向键</translation>
    </message>
    <message>
        <source>F2</source>
        <comment>keys</comment>
        <translation>F2</translation>
    </message>
    <message>
        <source>Hide the person, or take out the face</source>
        <translation>隐藏人物，或移除人脸</translation>
    </message>
    <message>
        <source>Select nothing, or go back</source>
        <translation>取消选择，或返回</translation>
    </message>
    <message>
        <source>Remove the photo</source>
        <translation>移除照片</translation>
    </message>
    <message>
        <source>{distance} m</source>
        <translation>{distance} 米</translation>
    </message>
    <message>
        <source>{distance} km</source>
        <translation>{distance} 公里</translation>
    </message>
    <message>
        <source>Map of where the photos were taken</source>
        <translation>照片拍摄地点的地图</translation>
    </message>
    <message>
        <source>← → ↑ ↓</source>
        <comment>keys</comment>
        <translation>← → ↑ ↓</translation>
    </message>
    <message>
        <source>Keep to the area in view</source>
        <translation>只保留可见区域</translation>
    </message>
    <message>
        <source>Downloading {model}</source>
        <translation>正在下载 {model}</translation>
    </message>
    <message>
        <source>Checking {model}</source>
        <translation>正在校验 {model}</translation>
    </message>
    <message>
        <source>Waiting for another ThatPhoto to get {model}</source>
        <translation>正在等待另一个 ThatPhoto 获取 {model}</translation>
    </message>
    <message>
        <source>SigLIP 2, multilingual, 1.4 GB on disk</source>
        <translation>SigLIP 2，多语言，占用磁盘 1.4 GB</translation>
    </message>
    <message>
        <source>SmolVLM-500M with our adapters, 0.6 GB on disk</source>
        <translation>SmolVLM-500M 及我们的适配器，占用磁盘 0.6 GB</translation>
    </message>
    <message>
        <source>could not download {model}: there is no connection to {host} ({cause}). Check the network.</source>
        <translation>无法下载 {model}：连接不到 {host}（{cause}）。请检查网络。</translation>
    </message>
    <message>
        <source>could not download {model}: {host} is out of service (HTTP {status})</source>
        <translation>无法下载 {model}：{host} 暂时无法提供服务（HTTP {status}）</translation>
    </message>
    <message>
        <source>could not download {model}: {host} has no such model, or refuses it (HTTP {status})</source>
        <translation>无法下载 {model}：{host} 没有此模型或拒绝提供（HTTP {status}）</translation>
    </message>
    <message>
        <source>could not download {model}: HF_HUB_OFFLINE is set, which forbids downloads</source>
        <translation>无法下载 {model}：已设置 HF_HUB_OFFLINE，禁止下载</translation>
    </message>
    <message>
        <source>could not download {model}: {file} arrived damaged, with a wrong checksum. Try again.</source>
        <translation>无法下载 {model}：{file} 已损坏，校验和不符。请重试。</translation>
    </message>
    <message>
        <source>the disk is too full for {model}, which needs {size} MB more in {folder}. Make room, or set THATPHOTO_MODELS to a folder on another disk.</source>
        <translation>磁盘空间不足：{model} 在 {folder} 中还需要 {size} MB。请腾出空间，或将 THATPHOTO_MODELS 设为另一块磁盘上的文件夹。</translation>
    </message>
    <message>
        <source>cannot write to {folder}: {reason}</source>
        <translation>无法写入 {folder}：{reason}</translation>
    </message>
</context>
</TS>

package agent

import (
	"cmp"
	"slices"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/lens"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/recall"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func taskActions() []action.Action {
	return []action.Action{
		action.Adds("task_create", "Start a task, to keep track of work across turns.", createTask),
		action.Writes("task_update", "Change a task's description, or replace its info nodes.", updateTask),
		action.Writes("task_set_state", "Mark a task as in progress, completed, paused or cancelled.", setTaskState),
		action.Adds("task_link_info", "Link an entity to a task, so that recalling one finds the other.", linkTaskInfo),
		action.Writes("task_delete", "Delete a task. Its info nodes stay.", deleteTask),
		action.Reads("tasks", "List the tasks in the order of their creation.", listTasks),
	}
}

// The states, as stored and shown.
const inProgress, completed, paused, cancelled = "进行中", "已完成", "已暂停", "已取消"

func stateOf(spelling string) string {
	switch spelling {
	case "in_progress":
		return inProgress
	case "completed":
		return completed
	case "paused":
		return paused
	case "cancelled":
		return cancelled
	}
	return spelling
}

type taskRef struct {
	TaskID string `json:"task_id" doc:"A name of your choice for the task."`
	owner
}

type taskChanged struct {
	Status string `json:"status"`
	TaskID string `json:"taskId"`
}

type taskCreate struct {
	taskRef
	Description string      `json:"description"`
	InfoNodes   codec.Names `json:"info_nodes,omitempty" doc:"Entities that the task is about. Unknown ones are made."`
}

func createTask(tx *action.Tx, p taskCreate) (taskChanged, error) {
	key, keyErr := action.CleanName("task_id", p.TaskID)
	whose, ownerErr := p.asStored()
	if err := cmp.Or(keyErr, ownerErr); err != nil {
		return taskChanged{}, err
	}
	if slices.ContainsFunc(tasksCalled(tx, key, whose), func(t *graph.Task) bool { return t.Owner == whose }) {
		return taskChanged{}, fault.Conflict.New("task_exists",
			"there already is a task {task:q}; change it with task_update, or choose another task_id", key)
	}
	return putTask(tx, graph.Task{
		Key: key, State: inProgress, At: tx.Now.Millis, Owner: whose,
	}, &p.Description, p.InfoNodes)
}

type taskUpdate struct {
	taskRef
	Description *string     `json:"description,omitempty"`
	InfoNodes   codec.Names `json:"info_nodes,omitempty" doc:"Takes the place of those it has."`
}

func updateTask(tx *action.Tx, p taskUpdate) (taskChanged, error) {
	t, err := taskAt(tx, p.taskRef)
	if err != nil {
		return taskChanged{}, err
	}
	if p.InfoNodes != nil {
		t.InfoNodes = nil
	}
	return putTask(tx, t, p.Description, p.InfoNodes)
}

type taskLink struct {
	taskRef
	InfoNode string `json:"info_node" doc:"An entity's name. An unknown one is made."`
}

func linkTaskInfo(tx *action.Tx, p taskLink) (taskChanged, error) {
	t, err := taskAt(tx, p.taskRef)
	name, nameErr := action.CleanName("info_node", p.InfoNode)
	if err := cmp.Or(err, nameErr); err != nil {
		return taskChanged{}, err
	}
	return putTask(tx, t, nil, []string{name})
}

// putTask stores t with a new description, if given, and more info nodes.
func putTask(tx *action.Tx, t graph.Task, description *string, infoNodes []string) (result taskChanged, err error) {
	if description != nil {
		if t.Description, err = cleanValue("description", *description); err != nil {
			return result, err
		}
	}
	if infoNodes, err = action.CleanNames("an info node", infoNodes); err != nil {
		return result, err
	}
	v := tx.View()
	for _, name := range infoNodes {
		if node, _ := action.Ensure(v, graph.Entity{
			Name: name, Origin: graph.Agent, Standing: graph.Info,
		}); !slices.Contains(t.InfoNodes, node.ID) {
			t.InfoNodes = append(slices.Clip(t.InfoNodes), node.ID)
		}
	}
	tx.Graph.Tasks.Put(&t)
	return taskChanged{success, t.Key}, nil
}

type taskSetState struct {
	taskRef
	State string `json:"state" enum:"进行中,已完成,已暂停,已取消,in_progress,completed,paused,cancelled"`
}

type taskStateSet struct {
	taskChanged
	NewState string `json:"newState" doc:"As it was spelt in the call."`
}

func setTaskState(tx *action.Tx, p taskSetState) (taskStateSet, error) {
	t, err := taskAt(tx, p.taskRef)
	if err != nil {
		return taskStateSet{}, err
	}
	t.State = stateOf(p.State)
	tx.Graph.Tasks.Put(&t)
	return taskStateSet{taskChanged{success, t.Key}, p.State}, nil
}

func deleteTask(tx *action.Tx, p taskRef) (taskChanged, error) {
	t, err := taskAt(tx, p)
	if err != nil {
		return taskChanged{}, err
	}
	tx.Graph.Tasks.Remove(t.ID)
	return taskChanged{success, t.Key}, nil
}

// tasksCalled returns the tasks with that id that a scope sees.
func tasksCalled(tx *action.Tx, key string, whose graph.Owner) []*graph.Task {
	same := action.SameName(key)
	return list.Filter(recall.Tasks(tx.Graph, new(lens.Of(whose, 0))), func(t *graph.Task) bool { return same(t.Key) })
}

// taskAt returns the scope's own task, or else the only one with that id that it sees.
func taskAt(tx *action.Tx, ref taskRef) (graph.Task, error) {
	whose, err := ref.asStored()
	found, key := tasksCalled(tx, ref.TaskID, whose), text.Clip(ref.TaskID, 40)
	switch own := slices.IndexFunc(found, func(t *graph.Task) bool { return t.Owner == whose }); {
	case err != nil:
		return graph.Task{}, err
	case own >= 0 || len(found) == 1:
		return *found[max(own, 0)], nil
	case len(found) > 1:
		return graph.Task{}, fault.Conflict.New("shared_task_id",
			"several scopes have a task {task:q}; give its agentId and scenario", key)
	}
	keys := list.Map(recall.Tasks(tx.Graph, new(lens.Of(whose, 0))), func(t *graph.Task) string { return t.Key })
	if near := text.Nearest(ref.TaskID, keys, 3); len(near) > 0 {
		return graph.Task{}, fault.NotFound.New("no_task_but", "there is no task {task:q}; did you mean {near}?", key, near)
	}
	return graph.Task{}, fault.NotFound.New("no_task", "there is no task {task:q}; make it with task_create", key)
}

type task struct {
	TaskID      string   `json:"taskId"`
	Description string   `json:"description"`
	State       string   `json:"state" enum:"进行中,已完成,已暂停,已取消"`
	InfoNodes   []string `json:"infoNodes"`
	owned
}

// taskIn returns a function that shows a task with the info nodes that the view knows.
func taskIn(v *story.View) func(*graph.Task) task {
	return func(t *graph.Task) task {
		known := list.Filter(list.Map(t.InfoNodes, v.ShownName), func(name string) bool { return name != "" })
		return task{t.Key, t.Description, t.State, list.Distinct(known), ownedBy(t.Owner)}
	}
}

// openTasks lists the tasks in progress or paused, oldest first.
func openTasks(v *story.View, l *lens.Lens) []task {
	open := func(t *graph.Task) bool { return t.State == inProgress || t.State == paused }
	return list.Map(list.Filter(recall.Tasks(v.Graph(), l), open), taskIn(v))
}

type taskList struct {
	Tasks []task `json:"tasks"`
	Total int    `json:"total"`
}

type tasksParams struct {
	owner
	action.Paging
}

func listTasks(tx *action.Tx, p tasksParams) (taskList, error) {
	l, scopeErr := p.lens(tx)
	all := recall.Tasks(tx.Graph, &l)
	shown, err := action.PageOf(all, p.Paging, action.UsualLimit, taskIn(tx.View()))
	return taskList{shown, len(all)}, cmp.Or(scopeErr, err)
}

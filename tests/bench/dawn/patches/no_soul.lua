return remove("handler", "joseon:soul")
